// What lets a project that has faults start to use `check`, and see where its variants come from.
#include <gmock/gmock.h>

#include "tests/support/scratch.h"

namespace shaderlab::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Adoption : public testing::Test, protected Scratch {
 protected:
  Adoption() {
    write("Assets/Good.shader", flatShader("Good"));
    write("Assets/Cut.shader", flatShader("Cut", "1", "static float x = float2(1, 2);\n"));
    write("Assets/Plugins/Old/Bad.shader", flatShader("Bad", "missing"));
  }
};

TEST_F(Adoption, TheSummaryCountsFailuresAmongThoseChecked) {
  const Ran ran = run("shaderlabc check Assets");
  EXPECT_THAT(ran.err, HasSubstr("checked 3 shaders"));
  EXPECT_THAT(ran.err, HasSubstr("; 1 failed"));
}

TEST_F(Adoption, WarningsAreTurnedOnAndOffByName) {
  EXPECT_THAT(run("shaderlabc check Assets/Cut.shader").err, Not(HasSubstr("warning")));
  EXPECT_THAT(run("shaderlabc check -Wall Assets/Cut.shader").err, HasSubstr("[-Wtruncation]"));
  EXPECT_EQ(run("shaderlabc check -Wall -Wno-truncation -Werror Assets/Cut.shader").status, 0);
  EXPECT_EQ(run("shaderlabc check -Werror=truncation Assets/Cut.shader").status, 1);
  EXPECT_EQ(run("shaderlabc check -Wno-such-thing Assets").status, 2);
}

TEST_F(Adoption, CheckTellsOfATargetsPromisesOnlyWhenAsked) {
  write("Long.shader", flatShader("Long", "_Long[0]", "float4 _Long[2000];\n"));
  write("spirv.toml", "target = [\"spirv\"]\n");
  EXPECT_THAT(run("shaderlabc check Long.shader").err, Not(HasSubstr("warning")));
  for (const std::string call : {"build -o out", "check -t spirv", "check --config spirv.toml", "check -Wall",
                                 "check -Wportability", "check -Werror=portability"})
    EXPECT_THAT(run("shaderlabc " + call + " Long.shader").err, HasSubstr("promises only 16384")) << call;
}

TEST_F(Adoption, GlobsExcludeFilesAndFolders) {
  for (const std::string glob :
       {"Plugins", "Plugins/", "Assets/Plugins/**", "**/Old/*", "B?d.*", "./Assets/*/Old", "*/Plugins/*"})
    EXPECT_THAT(run("shaderlabc check Assets --exclude '" + glob + "'").err, HasSubstr("checked 2 shaders")) << glob;
  for (const std::string glob : {"Plug", "Assets/Old", "Assets/*d/Bad.shader"})
    EXPECT_EQ(run("shaderlabc check Assets --exclude '" + glob + "'").status, 1) << glob;
}

TEST_F(Adoption, ABaselineSurvivesMovedLinesAndShowsWhatIsNew) {
  const std::string check = "shaderlabc check Assets -Wall -Werror --baseline known.json";
  EXPECT_THAT(run(check).err, HasSubstr("2 recorded in known.json"));
  write("Assets/Cut.shader", "\n\n" + read("Assets/Cut.shader"));
  EXPECT_EQ(run(check).status, 0);
  EXPECT_EQ(run("cd Assets; shaderlabc check . -Wall -Werror --baseline ../known.json").status, 0);

  write("Assets/Good.shader", flatShader("Good", "missing"));
  const Ran ran = run(check);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("Good.shader"));
  EXPECT_THAT(ran.err, Not(HasSubstr("Bad.shader")));
  EXPECT_EQ(run(check + " --update-baseline; " + check).status, 0);

  write("known.json", "[");
  EXPECT_THAT(run(check).err, HasSubstr("known.json: error: cannot read this as a baseline"));
  EXPECT_EQ(read("known.json"), "[");
}

TEST_F(Adoption, InspectRanksAFoldersShadersAndKeywordSets) {
  write("Many/A.shader", flatShader("A", "1", "#pragma multi_compile _ X\n"));
  write("Many/B.shader",
        flatShader("B", "1", "#pragma multi_compile _ X\n#pragma multi_compile P Q R\n#pragma shader_feature S\n"));
  EXPECT_EQ(succeed("shaderlabc inspect Many | tr -s ' '"),
            " To build Declared Shader\n 6 12 B.shader\n 2 2 A.shader\n 8 in all\n\n"
            " Adds Shaders Keyword set\n 4 1 multi_compile P Q R\n 4 2 multi_compile _ X\n");
}

}  // namespace
}  // namespace shaderlab::test
