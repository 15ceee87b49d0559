// Which passes a `#pragma surface` makes, and what it says to mistakes.

#include <gtest/gtest.h>

#include <algorithm>

#include "shaderlab/compiler.h"

namespace shaderlab {
namespace {

const std::string kInput = "struct Input { float2 uv_MainTex; };\n";
const std::string kPlain = kInput + "void surf(Input i, inout SurfaceOutput o) { o.Albedo = 1; }";
const std::string kPhysical = kInput + "void surf(Input i, inout SurfaceOutputStandard o) { o.Albedo = 1; }";

/// The pragma is on line 2, and `code` starts on line 3.
Result build(const std::string& pragma, const std::string& code, VariantMode mode = VariantMode::First) {
  Options options;
  options.variants.mode = mode;
  options.files = memoryFiles(
      {{"/a.shader", "Shader \"a\" { SubShader { CGPROGRAM\n#pragma surface " + pragma + "\n" + code + "\nENDCG } }"}});
  return Compiler(options).build("/a.shader");
}

std::vector<Pass> passesOf(const std::string& pragma, const std::string& code, VariantMode mode = VariantMode::First) {
  const Result result = build(pragma, code, mode);
  for (const Diagnostic& found : result.diagnostics) ADD_FAILURE() << found.message;
  return result.shader.value().subshaders.at(0).passes;
}

std::string modesOf(const std::string& pragma, const std::string& code = kPlain) {
  std::string text;
  for (const Pass& pass : passesOf(pragma, code)) text += pass.name + "/" + pass.tags.at("LightMode") + " ";
  return text;
}

std::array<BlendFactor, 2> blendOf(const Pass& pass) {
  return {static_cast<BlendFactor>(pass.state.get(StateField::SrcColor).number),
          static_cast<BlendFactor>(pass.state.get(StateField::DstColor).number)};
}

TEST(SurfacePasses, FollowTheOptionsAndTheModel) {
  EXPECT_EQ(modesOf("surf Lambert"), "FORWARD/ForwardBase FORWARD/ForwardAdd DEFERRED/Deferred Meta/Meta ");
  EXPECT_EQ(modesOf("surf Lambert addshadow noforwardadd nometa exclude_path:deferred"),
            "FORWARD/ForwardBase ShadowCaster/ShadowCaster ");
  EXPECT_EQ(modesOf("surf Lambert exclude_path : forward nometa"), "DEFERRED/Deferred ");
  EXPECT_EQ(modesOf("surf Lambert alpha nometa"), "FORWARD/ForwardBase FORWARD/ForwardAdd ");
  EXPECT_EQ(modesOf("surf Flat nometa", kPlain + "half4 LightingFlat(SurfaceOutput s, half3 l, half a) { return a; }"),
            "FORWARD/ForwardBase FORWARD/ForwardAdd ");
}

TEST(SurfacePasses, BlendByTheirOptions) {
  using enum BlendFactor;
  struct Case {
    std::string pragma, code;
    std::array<BlendFactor, 2> base, add;
  };
  for (const Case& test : {Case{"surf Lambert", kPlain, {One, Zero}, {One, One}},
                           {"surf Lambert alpha", kPlain, {SrcAlpha, OneMinusSrcAlpha}, {SrcAlpha, One}},
                           {"surf Standard alpha", kPhysical, {One, OneMinusSrcAlpha}, {One, One}},
                           {"surf Standard alpha:fade", kPhysical, {SrcAlpha, OneMinusSrcAlpha}, {SrcAlpha, One}},
                           {"surf Lambert decal:add", kPlain, {One, One}, {One, One}},
                           {"surf Lambert decal:blend", kPlain, {SrcAlpha, OneMinusSrcAlpha}, {SrcAlpha, One}}}) {
    const std::vector<Pass> passes = passesOf(test.pragma, test.code, VariantMode::None);
    EXPECT_EQ(blendOf(passes.at(0)), test.base) << test.pragma;
    EXPECT_EQ(blendOf(passes.at(1)), test.add) << test.pragma;
    EXPECT_EQ(passes[0].state.get(StateField::ZWrite).number, test.base[1] == Zero) << test.pragma;
    EXPECT_EQ(passes[1].state.get(StateField::ZWrite).number, 0) << test.pragma;
  }
}

TEST(SurfacePasses, OptionsRemoveAndAddVariants) {
  const auto count = [](const std::string& options, std::size_t pass) {
    return passesOf("surf Lambert nometa " + options, kPlain, VariantMode::Used).at(pass).variants.size();
  };
  EXPECT_EQ(count("", 0), 8U);
  EXPECT_EQ(count("noshadow", 0), 4U);
  EXPECT_EQ(count("noshadow novertexlights", 0), 1U);
  EXPECT_EQ(count("", 1), 5U);
  EXPECT_EQ(count("fullforwardshadows", 1), 13U);
}

TEST(SurfacePasses, AlphaTestTakesThePlaceOfAnEarlierAlpha) {
  const std::string pragma = "surf Lambert alpha alphatest:_Cutoff nometa";
  EXPECT_EQ(modesOf(pragma), "FORWARD/ForwardBase FORWARD/ForwardAdd DEFERRED/Deferred ");
  const std::vector<Pass> passes = passesOf(pragma, kPlain, VariantMode::Used);
  EXPECT_EQ(describe(passes[0].state), "ColorMask RGB");
  EXPECT_EQ(blendOf(passes[1]), (std::array{BlendFactor::One, BlendFactor::One}));
  EXPECT_EQ(passes[0].variants.size(), 4U);  // None has shadows.
}

TEST(SurfacePasses, LightMapsNeedTheirCoordinates) {
  const auto has = [](const std::string& options, const std::string& code, const std::string& keyword) {
    const std::vector<Pass> passes = passesOf("surf Lambert " + options, kPlain + code, VariantMode::None);
    return std::ranges::any_of(passes[0].keywordSets, [&](const KeywordSet& set) {
      return std::ranges::count(set.choices, Keywords{keyword}) > 0;
    });
  };
  const std::string oneSet = "void vert(inout appdata_base v) {}";
  const std::string twoSets =
      "struct V { float4 vertex : POSITION; float2 texcoord1 : TEXCOORD1; }; void vert(inout V v) {}";
  EXPECT_FALSE(has("vertex:vert", oneSet, "LIGHTMAP_ON"));
  EXPECT_TRUE(has("vertex:vert", twoSets, "LIGHTMAP_ON"));
  EXPECT_FALSE(has("vertex:vert", twoSets, "DYNAMICLIGHTMAP_ON"));
  EXPECT_FALSE(has("nolightmap", "", "DYNAMICLIGHTMAP_ON") || has("nolightmap", "", "SHADOWS_SHADOWMASK"));
  EXPECT_EQ(modesOf("surf Lambert nolightmap").find("Meta"), std::string::npos);
  EXPECT_EQ(modesOf("surf Lambert vertex:vert", kPlain + oneSet).find("Meta"), std::string::npos);
}

TEST(SurfacePasses, AStageReadsTheLightThatUnitysDoes) {
  const auto reads = [](const std::string& pragma, const Keywords& keywords, Stage stage, const std::string& name) {
    const std::string flat = "half4 LightingFlat(SurfaceOutput s, half3 l, half a) { return 0; }";
    Options options{.targets = {Target::Glsl}};
    options.files = memoryFiles({{"/a.shader", "Shader \"a\" { SubShader { CGPROGRAM\n#pragma surface " + pragma +
                                                   "\n" + kPlain + flat + "\nENDCG } }"}});
    const Variant variant = Compiler(options).buildVariant("/a.shader", {}, keywords).variant.value();
    const auto& stages = variant.programs[static_cast<std::size_t>(Target::Glsl)]->stages;
    return stages.at(stage == Stage::Fragment)->code.find(name) != std::string::npos;
  };
  EXPECT_FALSE(reads("surf Lambert", {}, Stage::Vertex, "unity_SHAr"));
  EXPECT_TRUE(reads("surf Lambert nolightmap", {}, Stage::Vertex, "unity_SHAr"));
  EXPECT_FALSE(reads("surf Lambert", {"LIGHTPROBE_SH"}, Stage::Fragment, "unity_SHAr"));
  EXPECT_TRUE(reads("surf Lambert", {"LIGHTPROBE_SH", "SHADOWS_SCREEN"}, Stage::Fragment, "unity_SHAr"));
  EXPECT_TRUE(reads("surf Flat", {"DIRLIGHTMAP_COMBINED", "LIGHTMAP_ON"}, Stage::Fragment, "unity_LightmapInd"));
}

TEST(SurfacePasses, WideCoordinatesNeedTheShadersOwnTransform) {
  const std::string code =
      "struct Input { float4 uv_T; }; void surf(Input i, inout SurfaceOutput o) { o.Albedo = i.uv_T; }";
  EXPECT_EQ(build("surf Lambert", code).diagnostics.at(0).location.line, 3U);
  EXPECT_TRUE(build("surf Lambert", "#undef TRANSFORM_TEX\n#define TRANSFORM_TEX(uv, T) uv\n" + code).shader);
}

TEST(SurfacePasses, MistakesAreNamedAtTheUsersLine) {
  struct Case {
    std::string pragma, code, message;
    unsigned line;
  };
  for (const Case& test :
       {Case{"surf", kPlain, "needs a function and a lighting model", 2},
        {"surface Lambert", kPlain, "the surface function `surface` is not defined", 2},
        {"surf Toon", kPlain, "the lighting function `LightingToon` is not defined", 2},
        {"surf Lambert vertex:vert", kPlain, "the vertex function `vert` is not defined", 2},
        {"surf Lambert", kInput + "void surf(Input i) {}", "the surface function `surf` must take", 4},
        {"surf Standard", kPlain, "the model `Standard` does not take the `SurfaceOutput`", 4},
        {"surf Lambert vertex:vert", kPlain + "\nstruct V { float4 p : POSITION; };\nvoid vert(inout V v) {}",
         "a member called `vertex`", 6},
        {"surf Lambert addshadows", kPlain, "did you mean `addshadow`?", 2},
        {"surf Lambert", kInput + "void surf(Input i, inout SurfaceOutput o) {\no.Albedo = missing; }", "missing",
         5}}) {
    const Diagnostics found = build(test.pragma, test.code).diagnostics;
    ASSERT_EQ(found.size(), 1U) << test.message;
    EXPECT_NE(found[0].message.find(test.message), std::string::npos) << found[0].message;
    EXPECT_EQ(found[0].location.line, test.line) << test.message;
  }
}

TEST(SurfacePasses, BuildWithEveryFeatureAtOnce) {
  const Result result =
      Compiler({.variants = {.features = {"fog", "instancing", "lightmaps", "skinning"}, .passes = {"ForwardBase"}}})
          .build("builtin:Diffuse");
  for (const Diagnostic& found : result.diagnostics) ADD_FAILURE() << found.message;
  EXPECT_TRUE(result.shader);
}

}  // namespace
}  // namespace shaderlab
