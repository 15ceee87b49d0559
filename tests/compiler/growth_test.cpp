// Code that stays within each limit where it is written, and grows by nesting or by what it repeats.

#include "tests/compiler/project_fixture.h"
#include "tests/support/text.h"

namespace shaderlab::test {
namespace {

class Growth : public InMemory {
 protected:
  std::string messagesFor(const std::string& code, const std::string& color = "1") {
    source = shaderOf(pass("float u;\n" + code, color));
    return messages();
  }
};

TEST_F(Growth, ChainsInsideChainsShareALimit) {
  const std::string branches = repeated("if (u) return 1; else ", 1500) + "{";
  EXPECT_TRUE(mentions(messagesFor("float f() {" + repeated(branches, 2) + "}} return 0; }", "f()"),
                       "more than 2048 `else if`"));
  const std::string sum = repeated("+0", 1500);
  EXPECT_TRUE(mentions(messagesFor("", "(vector<float, 1" + sum + ">)1" + sum), "chains more than 2048 operators"));
  EXPECT_TRUE(mentions(
      messagesFor("float f0() { return u; }" + numbered("float f{0}(float x = f{1}()" + sum + ") {{ return x; }}", 2),
                  "f2()"),
      "this default value chains more than 2048 operators"));
}

TEST_F(Growth, ChainsSideBySideDoNot) {
  const std::string branches = repeated("if (u) return 1; else ", 300) + ";";
  EXPECT_EQ(messagesFor("float f() {" + repeated(branches, 7) + "return 0; }", "f()"), "");
  const std::string sum = repeated("+u", 1500);
  EXPECT_EQ(messagesFor("", "float4(u" + sum + ", (float3)u" + sum + ")"), "");
}

TEST_F(Growth, StructsCountWhatTheyRepeat) {
  EXPECT_TRUE(mentions(
      messagesFor("struct S0 {};" + numbered("struct S{0} {{ S{1} a, b; }};", 60) + "float f() { S60 s; return 1; }",
                  "f()"),
      "more than 1048576 components"));
  EXPECT_TRUE(
      mentions(messagesFor("struct S0 { float x; };" + numbered("struct S{0} : S{1} {{}};", 300), "((S300)1).x"),
               "nested more than 256 deep"));
  EXPECT_TRUE(mentions(messagesFor("struct S {" + numbered("float a{0};", 3000) + "}; float f() {" +
                                       numbered("struct D{0} : S {{}};", 3000) + "return 1; }",
                                   "f()"),
                       "more than 4194304 operations"));
}

TEST_F(Growth, DefaultArgumentsCountAtEachCall) {
  EXPECT_TRUE(mentions(messagesFor("void g(float x = u" + repeated("+u", 1000) + ") {} float f() {" +
                                       repeated("g();", 3000) + "return 1; }",
                                   "f()"),
                       "more than 4194304 operations"));
}

TEST_F(Growth, NamesAreLimited) {
  const std::string longest(1024, 'n');
  EXPECT_EQ(messagesFor("float " + longest + ";", longest), "");
  EXPECT_TRUE(mentions(messagesFor("", longest + "n"), "longer than 1024 characters"));
  EXPECT_TRUE(mentions(messagesFor("namespace a { namespace " + longest + " { float x; } }", "a::" + longest + "::x"),
                       "more than 1024 characters"));
}

TEST_F(Growth, OverloadsAndKeywordsAreLimited) {
  const std::string overload = "float f(float a[{0}]) {{ return 1; }}";
  EXPECT_EQ(messagesFor(numbered(overload, 1024), "f((float[7])0)"), "");
  EXPECT_TRUE(mentions(messagesFor(numbered(overload, 1025), "f((float[7])0)"), "`f` has more than 1024 overloads"));
  const std::string keyword = "#pragma shader_feature K{0}\n";
  EXPECT_EQ(messagesFor(numbered(keyword, 4096)), "");
  EXPECT_TRUE(mentions(messagesFor(numbered(keyword, 4097)), "list more than 4096 keywords"));
}

}  // namespace
}  // namespace shaderlab::test
