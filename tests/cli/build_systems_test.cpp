// Shards, depfiles and C headers, judged by the tools that read them.
#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace shaderlab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class BuildSystems : public testing::Test, protected Scratch {};

TEST_F(BuildSystems, ShardsShareNothingAndTheirUnionIsOneRun) {
  for (const std::string name : {"a/one", "a/two", "b/three", "b/four"})
    write("in/" + name + ".shader", flatShader(name));
  write("in/user.shader", "Shader \"User\" { SubShader { UsePass \"a/one/FLAT\" UsePass \"a/two/FLAT\" } }");
  succeed(
      "shaderlabc build in -o all; for i in 1 2 3; do shaderlabc build in -o part$i --shard $i/3; done; shaderlabc "
      "build in -o none --shard 9/9");
  std::map<std::string, std::string> together;
  for (const char* part : {"part1", "part2", "part3"}) {
    auto files = tree(part);
    EXPECT_FALSE(files.empty());
    together.merge(files);
    EXPECT_TRUE(files.empty());
  }
  EXPECT_EQ(together, tree("all"));
}

TEST_F(BuildSystems, OutputsThatDoNotChangeKeepTheirTimestamps) {
  write("a.shader", flatShader("A"));
  EXPECT_EQ(succeed(R"(
      build() { shaderlabc build a.shader -o out --header --depfile out/a.d; shaderlabc build a.shader -o out --pack; }
      build; find out -type f -exec touch -d 2001-01-01 {} +
      echo '// A comment' >> a.shader; build
      find out -type f -newermt 2001-01-02)"),
            "");
}

TEST_F(BuildSystems, MakeAndNinjaReadADepfileWithOddNames) {
  write("my $(dir) #1/a b.shader", flatShader("A", "1", "#include \"水 c.cginc\""));
  write("my $(dir) #1/水 c.cginc", "");
  write("build.sh",
        "shaderlabc build my*/*.shader -o out -q --depfile a.d --depfile-target stamp; touch stamp; echo ran >> log");
  write("Makefile", "stamp:\n\tbash -e build.sh\n-include a.d\n");
  write("build.ninja", "rule run\n  command = bash -e build.sh\n  depfile = a.d\nbuild stamp: run\n");
  for (const std::string tool : {"make", "ninja"}) {
    EXPECT_EQ(succeed("rm -f stamp log a.d; count() { " + tool +
                      " >&2; wc -l < log; }; count; count; sleep 0.02; touch my*/*.cginc; count; count"),
              "1\n1\n2\n2\n")
        << tool;
  }
  EXPECT_THAT(succeed("shaderlabc build my*/*.shader -o out --pack --depfile b.d; cat b.d"),
              testing::StartsWith("out/a\\ b.slpk: "));
}

TEST_F(BuildSystems, TheManualsMakefileAndConfigFileWork) {
  write("Assets/a.shader", flatShader("A", "1", "#include \"b.cginc\""));
  write("Assets/b.cginc", "");
  EXPECT_EQ(succeed(R"("$SOURCE/tests/docs/block" embedding.md make > Makefile
      step() { make | grep -c ^shaderlabc || true; sleep 0.02; }
      step; step; touch Assets/b.cginc; step; step)"),
            "1\n0\n1\n0\n");
  succeed(R"("$SOURCE/tests/docs/block" command-line.md toml > s.toml
      mkdir -p Shaders/Include; mv Assets/b.cginc Shaders/Include
      shaderlabc check Assets --config s.toml; shaderlabc build Assets --config s.toml)");
  EXPECT_THAT(read("out/a/manifest.json"), HasSubstr("\"rightHanded\":true"));
}

TEST_F(BuildSystems, ANameThatMakeWouldRunStaysOutOfADepfile) {
  write("a.shader", flatShader("A", "1", "#include \"b;touch owned.cginc\""));
  write("b;touch owned.cginc", "");
  write("Makefile", "out/a/manifest.json:\n\t@echo again\ninclude a.d\n");
  EXPECT_EQ(succeed("shaderlabc build a.shader -o out --depfile a.d; make -s"), "again\n");
  EXPECT_THAT(read("a.d"), Not(HasSubstr("owned")));
  EXPECT_THAT(run("shaderlabc build a.shader -o 'x;y' --depfile a.d").err, HasSubstr("a depfile cannot name"));
}

TEST_F(BuildSystems, TheHeaderCompilesAsCAndCppAndHoldsThePackageAndTheLayout) {
  std::string shader =
      flatShader("*/ #error \\\\",
                 "_A.xyzz + _B + _M[1].xyzz + _N[1].xyxy + _F[1] + _L[1].color.xyzz + _L[0].range + _L[1].w[1] + "
                 "_One.range + _G[1][1] + restrict + linux + _Bool + auto_ + _Ms[1][0] + _P[1].b",
                 "#pragma multi_compile _ EXTRA\nstruct L { float3 color; float range; float w[2]; }; struct P { "
                 "float3 a; float b; } _P[2];\n"
                 "float3 _A; int _B; float3x3 _M; float4x2 _N; float _F[3]; L _L[2]; L _One; float4 _G[2][2]; float "
                 "restrict, auto_; uint linux; bool _Bool; float4x4 _Ms[2];\n"
                 "#ifdef EXTRA\nfloat4 _Extra;\n#define _B _Extra\n#endif");
  shader.replace(shader.find("FLAT"), 4, "*/ @ #error ?\?/");
  write("2 水*.shader", shader);
  write("main.c", R"(#include "a.h"
      #include <stdio.h>
      int main(void) {
        shader_2_E6B0B4_error_fragment block;
        block._L[1].range = block._A[2] = block._M[2][3] = block._F[2][0] = block._Ms[1][3][3] = block.restrict_ = 1;
        static_assert(sizeof block._P[1].b == 4 && sizeof block._P == 32, "");
        static_assert(sizeof block._L[0] == 48, "");
        static_assert(sizeof((shader_2_E6B0B4_error_fragment_2*)0)->_Extra == 16, "");
        return fwrite(shader_2_E6B0B4_package, sizeof shader_2_E6B0B4_package, (size_t)block._A[2], stdout) != 1;
      })");
  succeed(R"(shaderlabc build 2*.shader -o out --pack --header -t spirv,glsl,msl; cp out/*.h a.h
      for compiler in 'cc -std=c11' 'cc -std=gnu17' 'c++ -x c++ -std=c++20'; do
        $compiler -Wall -Wextra -Wpedantic -Werror main.c -o main; ./main | cmp - out/*.slpk
      done)");
  EXPECT_THAT(read("a.h"), HasSubstr("_fragment, _L[0].range) == "));
}

}  // namespace
}  // namespace shaderlab::test
