// Includes, packages, project settings, UsePass and Fallback.
#include "compiler/project/database.h"
#include "shaderlab/live_shader.h"
#include "tests/compiler/project_fixture.h"
#include "tests/support/scratch.h"

namespace shaderlab::test {
namespace {

using Includes = InMemory;
using Names = InMemory;

const std::string kGeometry =
    "#pragma geometry geom\n[maxvertexcount(1)] void geom(point float4 p[1] : SV_Position, inout PointStream<float4> s "
    ": SV_Position) { s.Append(p[0]); }";

TEST_F(Includes, AnNpmProjectIsNoUnityPackage) {
  files = {{"site/package.json", R"({"name": "site"})"}, {"site/node_modules/lib/Lender.shader", ""}};
  const auto searched = [&] {
    options.files = memoryFiles(files);
    return AssetDatabase(options).projects.around("/site/shaders").assetFolders();
  };
  EXPECT_TRUE(searched().empty());
  files["site/package.json.meta"] = "guid: 1";
  EXPECT_EQ(searched(), std::vector<std::string>{"/site"});
}

TEST_F(Includes, AreLookedForInOrder) {
  source = shaderOf(pass("#include \"inner/first.cginc\"", "VALUE"));
  files["game/Assets/Shaders/inner/first.cginc"] = "#include \"UnityUI.cginc\"";
  options.includeFolders = {"extra"};
  int value = 0;
  for (const std::string folder : {"game", "extra", "game/Assets/Shaders", "game/Assets/Shaders/inner"}) {
    const std::string number = std::to_string(++value) + ".5";
    files[folder + "/UnityUI.cginc"] = "#define VALUE " + number;
    EXPECT_TRUE(mentions(stage().code, number)) << folder;
  }
}

TEST_F(Includes, IgnoreCaseAndSlashes) {
  source = shaderOf(pass(
      "#include \"..\\LIB/Noise.CGINC\"\n#include \"/Assets/lib/noise.cginc\"\n#include <unitycg.cginc>", "noise()"));
  files["game/Assets/lib/noise.cginc"] = "#pragma once\nfloat noise() { return 1; }";
  EXPECT_EQ(result().dependencies,
            (std::vector<std::string>{"/game/Assets/Shaders/test.shader", "/game/Assets/lib/noise.cginc"}));
  EXPECT_EQ(messages(), "");
}

TEST_F(Includes, FindPackagesByTheirName) {
  source = shaderOf(pass("#include \"Packages/com.a.b/x.hlsl\"", "VALUE"));
  EXPECT_TRUE(mentions(messages(), "`--package com.a.b=DIR`"));
  int value = 0;
  for (const std::string folder :
       {"Packages/beside", "game/Library/PackageCache/com.a.b@1", "game/Packages/own", "local", "given"}) {
    const std::string number = std::to_string(++value) + ".5";
    files[folder + "/package.json"] = R"({"name": "com.a.b", "version": "1.0.0"})";
    files[folder + "/x.hlsl"] = "#define VALUE " + number;
    if (folder == "local")
      files["game/Packages/manifest.json"] = R"({"dependencies": {"com.a.b": "file:../../local"}})";
    if (folder == "given") options.packages["com.a.b"] = folder;
    EXPECT_TRUE(mentions(stage().code, number)) << folder;
  }
}

TEST_F(Includes, APackageDescriptionIsReadInAnyEncodingAndNamedIfDamaged) {
  source = shaderOf(pass("#include \"Packages/com.a.b/x.hlsl\""));
  files["game/Packages/b/x.hlsl"] = "";
  files["game/Packages/b/package.json"] = "{\"name\": \"com.a.b\", \"author\": \"Ren\xE9\"}";
  EXPECT_EQ(messages(), "");
  EXPECT_EQ(result().dependencies.at(1), "/game/Packages/b/package.json");
  files["game/Packages/b/package.json"] = R"({"name": "com.a.b",})";
  EXPECT_TRUE(mentions(messages(), "`game/Packages/b/package.json` is not valid JSON"));
}

TEST_F(Includes, AMisspeltOneGetsAHint) {
  source = shaderOf(pass("#include \"noise.cgnic\""));
  files["game/Assets/Shaders/noise.cginc"] = "";
  EXPECT_TRUE(mentions(messages(), "did you mean `noise.cginc`?"));
}

TEST_F(Includes, AGivenMaterialIsADependencyEvenIfItCannotBeUsed) {
  source = shaderOf(pass());
  options.variants.materials = {"a.mat"};
  files[path + ".meta"] = "guid: 0a\n";
  files["a.mat"] = "\xFF\xFE%";
  EXPECT_TRUE(mentions(messages(), "UTF-16"));
  EXPECT_EQ(result().dependencies, (std::vector<std::string>{"/a.mat", '/' + path, '/' + path + ".meta"}));
}

TEST(Reloading, FollowsAHeaderThatShadowsAnotherAndNothingElse) {
  const Scratch folder;
  folder.write("far/value.cginc", "#define VALUE 1.5");
  folder.write("far/rim.cginc", "");
  folder.write("near/a.shader", flatShader("A", "VALUE",
                                           "#include \"value.cginc\"\n#pragma multi_compile _ RIM\n"
                                           "#if RIM\n#include \"rim.cginc\"\n#endif"));
  LiveShader live(folder.path("near/a.shader"), {.includeFolders = {folder.path("far")}}, {}, {Target::Glsl});
  const auto code = [&](const char* keyword) {
    Values values;
    values.setKeyword(keyword, true);
    return live.shader()->subshader().passes[0].program(values, {}).program->stages.at(1)->code;
  };
  EXPECT_TRUE(mentions(code("NONE"), "1.5"));
  folder.write("near/unrelated.cginc", "");
  EXPECT_FALSE(live.reloadIfChanged());
  folder.write("near/value.cginc", "#define VALUE 2.5");
  EXPECT_TRUE(live.reloadIfChanged());
  EXPECT_TRUE(mentions(code("RIM"), "2.5"));
  folder.write("near/rim.cginc", "#undef VALUE\n#define VALUE 3.5");
  EXPECT_TRUE(live.reloadIfChanged());
  EXPECT_TRUE(mentions(code("RIM"), "3.5"));
  EXPECT_FALSE(live.reloadIfChanged());
}

TEST_F(Includes, CanBeConfined) {
  source = shaderOf(pass("#include \"UnityCG.cginc\"\n#include \"../../../secret.txt\""));
  files["secret.txt"] = "hidden words";
  options.allowedFolders = {"game"};
  EXPECT_EQ(messages(), "3: error: cannot find `../../../secret.txt` in the allowed folders\n");
}

TEST_F(Includes, AnErrorShowsItsChain) {
  source = shaderOf(pass("#include \"a.cginc\"", "f()"));
  files["game/Assets/Shaders/a.cginc"] =
      "#include \"UnityCG.cginc\"\nfloat f() { return TRANSFORM_TEX(_Time, _Tex).x; }";
  const Diagnostic error = result().diagnostics.at(0);
  EXPECT_EQ(error.location, (Location{"game/Assets/Shaders/a.cginc", 2, 41,
                                      "float f() { return TRANSFORM_TEX(_Time, _Tex).x; }", 2, 41, 2, 48}));
  EXPECT_EQ(error.message, "unknown name `_Tex_ST`");
  EXPECT_EQ(error.notes.back().message, "included from here");
  EXPECT_EQ(error.notes.back().location.line, 2);
}

TEST_F(Includes, TheProjectSetsVersionAndColourSpace) {
  source = shaderOf(pass("#ifdef UNITY_COLORSPACE_GAMMA\n#define C UNITY_VERSION\n#endif", "C"));
  files["game/ProjectSettings/ProjectVersion.txt"] = "m_EditorVersion: 2019.4.12f1\n";
  files["game/ProjectSettings/ProjectSettings.asset"] = "PlayerSettings:\n  m_ActiveColorSpace: 0\n";
  EXPECT_TRUE(mentions(stage().code, "201949"));
  const std::vector<std::string> read = result().dependencies;
  ASSERT_EQ(read.size(), 3U);
  EXPECT_TRUE(read[1].ends_with("ProjectSettings.asset") && read[2].ends_with("ProjectVersion.txt"));
  options.colorSpace = ColorSpace::Linear;
  EXPECT_TRUE(mentions(messages(), "unknown name `C`"));
}

TEST_F(Includes, EntryPointsInAPlainIncludeCountFrom2020To2022) {
  files["game/Assets/Shaders/all.cginc"] =
      "#pragma vertex v\n#pragma fragment f\n#pragma multi_compile A B\n"
      "float4 v() : SV_Position { return 1; } float4 f() : SV_Target { return 1; }";
  source = shaderOf("Pass { CGPROGRAM\n#include \"UnityCG.cginc\"\n#include \"all.cginc\"\nENDCG }");
  EXPECT_TRUE(built().subshaders.at(0).passes.at(0).keywordSets.empty());
  for (const std::uint32_t version : {201940, 202310}) {
    options.unityVersion = version;
    EXPECT_TRUE(mentions(messages(), "use `#include_with_pragmas`"));
  }
}

TEST_F(Names, UsePassTakesAPassFromAnotherFile) {
  source = shaderOf("UsePass \"Lib/Outline/EDGE\"");
  files["game/Assets/Deep/a.shader"] =
      "// Shader \"No\"\n" + shaderOf(pass() + pass("", "7.5", "Name \"Edge\" Cull Front"), "Lib/Outline");
  EXPECT_TRUE(mentions(stage().code, "7.5"));
  EXPECT_EQ(built().subshaders[0].passes.at(0).usedFrom, "Lib/Outline/EDGE");
  source = shaderOf("UsePass \"Lib/Outline/EDGES\"");
  EXPECT_EQ(messages(), "1: error: `Lib/Outline` has no pass `EDGES`; did you mean `Edge`?\n");
  source = shaderOf("UsePass \"Nowhere/EDGE\"");
  EXPECT_EQ(messages(), "1: error: cannot find the shader `Nowhere`\n");
}

TEST_F(Names, InputsComeBeforeTheProject) {
  source = shaderOf("UsePass \"Lib/P\"");
  files["game/Assets/a.shader"] = shaderOf(pass("", "missing", "Name \"P\""), "Lib");
  files["elsewhere/b.shader"] = shaderOf(pass("", "1", "Name \"P\""), "Lib");
  const Compiler both = compiler();
  both.addInputs(std::vector<std::string>{"elsewhere/b.shader"});
  EXPECT_EQ(listed(both.build(path).diagnostics), "");
}

TEST_F(Names, CyclesAreErrors) {
  source = shaderOf("UsePass \"Other/P\"");
  files["game/Assets/a.shader"] = shaderOf("UsePass \"Test/P\"", "Other");
  EXPECT_TRUE(mentions(messages(), "error: `Test/P` leads back to this UsePass"));
  source = shaderOf(pass(), "Test", "Fallback \"Other\"");
  files["game/Assets/a.shader"] = shaderOf(pass(), "Other", "Fallback \"Test\"");
  EXPECT_TRUE(mentions(messages(), "error: the fallback `Test` leads back"));
  EXPECT_TRUE(mentions(listed(compiler().check(path).diagnostics), "leads back"));
}

TEST_F(Names, AFallbackLendsOnlyTheShadowCaster) {
  source = shaderOf(pass(), "Test", "Fallback \"Diffuse\"");
  const Fallback lent = built().fallback.value_or(Fallback());
  ASSERT_EQ(lent.passes.size(), 1);
  EXPECT_EQ(lent.passes[0].tags.at("LightMode"), "ShadowCaster");
  EXPECT_FALSE(lent.whole || lent.passes[0].variants.empty());
  source = shaderOf(pass(), "Test", "Fallback \"Difuse\"");
  EXPECT_TRUE(mentions(messages(), "warning: cannot find the shader `Difuse`"));
  options.warningsAsErrors = {"fallback"};
  EXPECT_FALSE(result().shader);
}

TEST_F(Names, ATargetSkipsASubShaderThatItCannotRun) {
  options.targets = {Target::Spirv, Target::Msl};
  source = shaderOf(pass(kGeometry));
  EXPECT_EQ(messages(), "1: error: the geometry stage is not available on msl\n");
  source = shaderOf(pass(), "Test", "SubShader {" + pass() + pass(kGeometry) + "}");
  EXPECT_TRUE(mentions(messages(), "warning: the geometry stage is not available on msl"));
  const Shader shader = built();
  EXPECT_EQ(shader.subshaders[0].passes[0].variants[0].programs[3], nullptr);
  EXPECT_NE(shader.subshaders[0].passes[0].variants[0].programs[0], nullptr);
  EXPECT_NE(shader.subshaders[1].passes[0].variants[0].programs[3], nullptr);
  source = shaderOf(pass(kGeometry), "Test", "Fallback \"Unlit/Color\"");
  EXPECT_TRUE(built().fallback.value_or(Fallback()).whole);
}

TEST_F(Names, UnmetRequirementsLeaveASubShaderOut) {
  source = shaderOf(pass("", "7.5"), "Test",
                    R"(SubShader { PackageRequirements { "com.a.b": "2.0" } )" + pass("", "2.5") + "}");
  files["game/Packages/b/package.json"] = R"({"name": "com.a.b", "version": "1.9.0"})";
  EXPECT_TRUE(mentions(stage().code, "7.5"));
  files["game/Packages/b/package.json"] = R"({"name": "com.a.b", "version": "2.1.0"})";
  EXPECT_TRUE(mentions(stage().code, "2.5"));
}

TEST_F(Names, ProgramsThatCannotBeBuiltSayWhy) {
  source = shaderOf("Pass { GLSLPROGRAM\nENDGLSL }");
  EXPECT_TRUE(mentions(messages(), "error: GLSLPROGRAM is not supported"));
  source = shaderOf("Pass { CGPROGRAM\n#pragma vertex v\nENDCG }");
  EXPECT_TRUE(mentions(messages(), "no `#pragma fragment NAME`"));
  source =
      shaderOf("Pass { CGPROGRAM\n#pragma vertex vertx\n#pragma fragment f\nvoid vertex() {} void f() {}\nENDCG }");
  EXPECT_EQ(messages(), "2: error: the vertex function `vertx` is not defined; did you mean `vertex`?\n");
}

}  // namespace
}  // namespace shaderlab::test
