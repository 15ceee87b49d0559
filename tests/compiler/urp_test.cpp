// When the stand-in for URP is used, which version it follows, and which of URP's variants are built.

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

const std::string kUrp = "com.unity.render-pipelines.universal";
const std::string kCore = "#include \"Packages/" + kUrp + "/ShaderLibrary/Core.hlsl\"\n";

std::string hlslPass(const std::string& code, const std::string& color = "1", const std::string& commands = "") {
  return "Pass { " + commands + " HLSLPROGRAM\n" + code +
         "\n#pragma vertex vert\n#pragma fragment frag\nfloat4 vert(float4 p : POSITION) : SV_Position { return p; "
         "}\n" +
         "float4 frag() : SV_Target { return " + color + "; }\nENDHLSL }\n";
}

class Urp : public InMemory {
 protected:
  Urp() { source = shaderOf(hlslPass(kCore)); }

  void listUrp(const std::string& version) {
    files["game/Packages/manifest.json"] = fmt::format(R"({{"dependencies": {{"{}": "{}"}}}})", kUrp, version);
  }

  void addAsset(const std::string& name, char guid, const std::string& objects) {
    files["game/Assets/" + name] = "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n" + objects;
    files["game/Assets/" + name + ".meta"] = "fileFormatVersion: 2\nguid: " + std::string(32, guid) + "\n";
  }

  static std::string reference(char guid) { return "{fileID: 11400000, guid: " + std::string(32, guid) + ", type: 2}"; }

  void usePipeline(char guid) {
    listUrp("14.0.11");
    files["game/ProjectSettings/GraphicsSettings.asset"] =
        "%YAML 1.1\n--- !u!30 &1\nGraphicsSettings:\n  m_CustomRenderPipeline: " + reference(guid) + "\n";
  }

  std::string summary() { return compiler().inspect(path, View::Summary).text; }

  std::set<Keywords> variants() {
    const Shader shader = built();
    std::set<Keywords> all;
    for (const Variant& variant : shader.subshaders.at(0).passes.at(0).variants) all.insert(variant.keywords);
    return all;
  }
};

TEST_F(Urp, TheVersionComesFromTheWeightiestSource) {
  EXPECT_TRUE(mentions(summary(), "universal: the stand-in, as version 17.3, the newest"));
  files["game/Assets/package.json"] = R"({"name": "com.example.toon", "unity": "2021.3"})";
  EXPECT_TRUE(mentions(summary(), "version 12.1, the least that the enclosing package needs"));
  files["game/ProjectSettings/ProjectVersion.txt"] = "m_EditorVersion: 2023.2.5f1\n";
  EXPECT_TRUE(mentions(summary(), "version 16.0, from Unity's version"));
  listUrp("10.6.0");
  EXPECT_TRUE(mentions(summary(), "version 10.6, from the project's manifest"));
  files["game/Packages/packages-lock.json"] =
      fmt::format(R"({{"dependencies": {{"{}": {{"version": "14.0.9"}}}}}})", kUrp);
  EXPECT_TRUE(mentions(summary(), "version 14.0, from the project's manifest"));
  options.urpVersion = "17.1";
  EXPECT_TRUE(mentions(summary(), "version 17.1, from `--urp-version`"));
}

TEST_F(Urp, AVersionThatIsNotFollowedIsRefused) {
  for (const char* version : {"9", "18", "new", "14.", "14.0.1.2", "-14"}) {
    options.urpVersion = version;
    EXPECT_TRUE(mentions(messages(), "is no version of URP from 10 to 17")) << version;
    EXPECT_FALSE(result().shader);
  }
}

TEST_F(Urp, AShaderMayDeclareWhatItsVersionLacks) {
  source = shaderOf(hlslPass(kCore + "SAMPLER(sampler_LinearClamp); float Remap(float a, float b, float c, float d, "
                                     "float e) { return a; }",
                             "Remap(1, 2, 3, 4, 5)"));
  listUrp("14.0.11");
  EXPECT_EQ(messages(), "");
  listUrp("17.0.3");
  EXPECT_TRUE(mentions(messages(), "already"));
}

TEST_F(Urp, AShaderOutsideAProjectSeesTheUnityThatGoesWithItsUrp) {
  source = shaderOf(hlslPass(kCore + "#if UNITY_VERSION < 60000000\n#error old\n#endif"));
  EXPECT_EQ(messages(), "");
  options.urpVersion = "14";
  EXPECT_TRUE(mentions(messages(), "old"));
}

TEST_F(Urp, TheUsersCopyIsTakenWholeAndGetsOurCore) {
  files["game/Packages/urp/package.json"] = fmt::format(R"({{"name": "{}", "version": "12.1.7"}})", kUrp);
  files["game/Packages/urp/ShaderLibrary/Core.hlsl"] =
      "#include \"Packages/com.unity.render-pipelines.core/ShaderLibrary/Common.hlsl\"\n#define OWN Sq(3.0)\n";
  source = shaderOf(hlslPass(kCore, "OWN"));
  EXPECT_EQ(messages(), "");
  EXPECT_TRUE(mentions(summary(), "universal: the copy in "));
  EXPECT_TRUE(mentions(summary(), "core: the stand-in, as version 12.1"));
  source = shaderOf(hlslPass("#include \"Packages/" + kUrp + "/ShaderLibrary/Lighting.hlsl\""));
  EXPECT_TRUE(mentions(messages(), "cannot find"));
}

TEST_F(Urp, WhatTheStandInLacksNamesThePackageOption) {
  const std::string option = "`--package " + kUrp + "=DIR`";
  source = shaderOf(hlslPass("#include \"Packages/" + kUrp + "/ShaderLibrary/SSAO.hlsl\""));
  EXPECT_TRUE(mentions(messages(), option));
  source = shaderOf(hlslPass(kCore, "NotOurs()"));
  EXPECT_TRUE(mentions(result().diagnostics.at(0).notes.back().message, option));
  source = shaderOf(hlslPass("", "NotOurs()"));
  for (const Result made = result(); const Note& note : made.diagnostics.at(0).notes)
    EXPECT_FALSE(mentions(note.message, option));
}

TEST_F(Urp, TheStandInIsNoDependency) {
  for (const Result made = result(); const std::string& file : made.dependencies) EXPECT_TRUE(mentions(file, "game/"));
}

TEST_F(Urp, TheStandInMeetsRequirementsUnlessTheProjectHasNoUrp) {
  const std::string needsUrp = "PackageRequirements { \"" + kUrp + "\": \"12.0\" } " + hlslPass(kCore);
  source = shaderOf(needsUrp);
  EXPECT_EQ(built().subshaders.size(), 1U);

  source = shaderOf(needsUrp + "} SubShader { " + pass());
  EXPECT_EQ(built().subshaders.size(), 1U);
  listUrp("14.0.11");
  EXPECT_EQ(built().subshaders.size(), 2U);
  listUrp("10.6.0");
  EXPECT_EQ(built().subshaders.size(), 1U);

  files["game/Packages/manifest.json"] = R"({"dependencies": {"com.unity.ugui": "1.0.0"}})";
  EXPECT_EQ(built().subshaders.size(), 1U);
  source = shaderOf(needsUrp);
  EXPECT_TRUE(mentions(messages(), "it needs `" + kUrp));
}

TEST_F(Urp, ItsShadersCheckInEveryVersion) {
  for (const char* version : {"10", "11", "12", "13", "14", "15", "16", "17.0", "17.1", "17.3"}) {
    options.urpVersion = version;
    const Compiler made = compiler();
    for (const char* name :
         {"Lit", "Complex Lit", "Simple Lit", "Unlit", "Baked Lit", "Particles/Lit", "Particles/Unlit",
          "Particles/Simple Lit", "2D/Sprite-Lit-Default", "2D/Sprite-Unlit-Default"})
      EXPECT_EQ(listed(made.check(std::string("builtin:Universal Render Pipeline/") + name).diagnostics), "")
          << version;
  }
}

TEST_F(Urp, UsePassFindsItsShaders) {
  source = shaderOf(hlslPass(kCore) + "UsePass \"Universal Render Pipeline/Lit/SHADOWCASTER\"");
  EXPECT_EQ(built().subshaders.at(0).passes.at(1).variants.size(), 2U);
}

const std::string kPragmas = R"(
    #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
    #pragma multi_compile _ _SHADOWS_SOFT _SHADOWS_SOFT_LOW
    #pragma multi_compile _ _SCREEN_SPACE_OCCLUSION
    #pragma multi_compile _ _LIGHT_LAYERS
    #pragma multi_compile _ DEBUG_DISPLAY
)";

TEST_F(Urp, AGeneratedShaderFindsItsFallback) {
  source.insert(source.size() - 1, "Fallback \"Hidden/Shader Graph/FallbackError\" ");
  EXPECT_EQ(messages(), "");
}

TEST_F(Urp, WithNoAssetTheCommonKeywordsAreBuilt) {
  source = shaderOf(hlslPass(kPragmas + kCore));
  EXPECT_EQ(variants(), (std::set<Keywords>{
                            {}, {"_ADDITIONAL_LIGHTS"}, {"_SHADOWS_SOFT"}, {"_ADDITIONAL_LIGHTS", "_SHADOWS_SOFT"}}));
  options.variants.varied = {"DEBUG_DISPLAY"};
  EXPECT_EQ(variants().size(), 8U);
  options.variants.mode = VariantMode::All;
  EXPECT_EQ(variants().size(), 72U);
}

TEST_F(Urp, CascadesComeWithThePlainKeywordBeforeVersion11) {
  source = shaderOf(hlslPass(kCore + "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS\n"
                                     "#pragma multi_compile _ _MAIN_LIGHT_SHADOWS_CASCADE\n"
                                     "#if defined(_MAIN_LIGHT_SHADOWS_CASCADE) && !defined(_MAIN_LIGHT_SHADOWS)\n"
                                     "#error alone\n#endif"));
  listUrp("10.8.1");
  EXPECT_EQ(variants().size(), 4);
  listUrp("11.0.0");
  EXPECT_FALSE(compiler().build(path).shader);
}

TEST_F(Urp, AnotherPipelinesShaderKeepsKeywordsOfTheSameNames) {
  source = shaderOf(pass(kPragmas));
  EXPECT_EQ(variants().size(), 72U);
}

TEST_F(Urp, AKeywordThatAPropertyDrivesIsKept) {
  source = shaderOf(hlslPass(kPragmas + kCore), "Test", R"(Properties { [Toggle(_LIGHT_LAYERS)] _L ("", Float) = 0 })");
  EXPECT_TRUE(variants().contains({"_LIGHT_LAYERS"}));
}

TEST_F(Urp, TheAssetsOfEveryQualityLevelChooseTheKeywords) {
  source = shaderOf(hlslPass(kPragmas + kCore));
  usePipeline('a');
  addAsset("Low.asset", 'a', "  m_MainLightShadowsSupported: 0\n  m_AdditionalLightsRenderingMode: 2\n");
  EXPECT_EQ(variants(), (std::set<Keywords>{{}, {"_ADDITIONAL_LIGHTS_VERTEX"}}));

  files["game/ProjectSettings/QualitySettings.asset"] =
      "%YAML 1.1\n--- !u!47 &1\nQualitySettings:\n  m_QualitySettings:\n  - customRenderPipeline: " + reference('b') +
      "\n";
  addAsset("High.asset", 'b',
           "  m_MainLightShadowsSupported: 1\n  m_SupportsLightLayers: 1\n  m_RendererDataList:\n  - " +
               reference('c') + "\n");
  addAsset("Renderer.asset", 'c',
           "  m_Script: {fileID: 11500000, guid: f62c9c65cf3354c93be831c8bc075510, type: 3}\n  m_Active: 1\n");
  EXPECT_EQ(variants(),
            (std::set<Keywords>{{},
                                {"_ADDITIONAL_LIGHTS_VERTEX"},
                                {"_LIGHT_LAYERS", "_SCREEN_SPACE_OCCLUSION"},
                                {"_ADDITIONAL_LIGHTS_VERTEX", "_LIGHT_LAYERS", "_SCREEN_SPACE_OCCLUSION"}}));
  const Result made = result();
  EXPECT_TRUE(
      std::ranges::any_of(made.dependencies, [](const std::string& file) { return file.ends_with("High.asset"); }));
}

TEST_F(Urp, ADamagedAssetIsNamed) {
  source = shaderOf(hlslPass(kPragmas + kCore));
  usePipeline('a');
  addAsset("Broken.asset", 'a', "  m_MainLightShadowsSupported: [\n");
  EXPECT_TRUE(mentions(messages(), "the keywords that it turns on are not built"));
  EXPECT_EQ(variants().size(), 4U);
}

TEST_F(Urp, AFaultUnderAKeywordThatIsOffIsLatent) {
  options.warnings = {"latent"};
  source = shaderOf(hlslPass(kPragmas + kCore + "#ifdef DEBUG_DISPLAY\n#error broken\n#endif"));
  EXPECT_EQ(compiler().check(path).diagnostics.at(0).kind, DiagnosticKind::Latent);
  options.variants.varied = {"DEBUG_DISPLAY"};
  EXPECT_EQ(compiler().check(path).diagnostics.at(0).severity, Severity::Error);
}

TEST_F(Urp, AMaterialNamesItsShaderByGuid) {
  listUrp("14.0.11");
  files["game/Assets/wall.mat"] =
      "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Name: wall\n"
      "  m_Shader: {fileID: 4800000, guid: 650dd9526735d5b46b79224bc6e94025, type: 3}\n  m_ValidKeywords: "
      "[_ALPHATEST_ON]\n";
  std::set<Keywords> found;
  const ShaderInput input = {.path = "builtin:Universal Render Pipeline/Unlit", .projectFolder = "game/Assets"};
  compiler().build(std::span(&input, 1), [&](std::size_t, const Result& made) {
    for (const Variant& variant : made.shader.value().subshaders.at(0).passes.at(0).variants)
      found.insert(variant.keywords);
  });
  EXPECT_EQ(found, (std::set<Keywords>{{}, {"_ALPHATEST_ON"}}));
}

}  // namespace
}  // namespace shaderlab::test
