#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

class Variants : public InMemory {
 protected:
  /// Such as `_ A A+B`.
  std::string variants() {
    std::string text;
    const Shader shader = built();
    for (const Variant& variant : shader.subshaders[0].passes[0].variants) {
      text += text.empty() ? "" : " ";
      for (const std::string& keyword : variant.keywords)
        text += (&keyword != variant.keywords.data() ? "+" : "") + keyword;
      if (variant.keywords.empty()) text += '_';
    }
    return text;
  }

  void declare(const std::string& pragmas, const std::string& properties = "") {
    source = shaderOf(pass(pragmas), "Test", "Properties {" + properties + "}");
  }
};

TEST_F(Variants, EachModeBuildsItsShare) {
  declare("#pragma multi_compile LOW HIGH\n#pragma shader_feature _GLOW_ON\n#pragma shader_feature_local RIM",
          R"([Toggle] _Glow ("", Float) = 1)");
  EXPECT_EQ(variants(), "LOW+_GLOW_ON HIGH+_GLOW_ON");
  options.variants.mode = VariantMode::First;
  EXPECT_EQ(variants(), "LOW+_GLOW_ON");
  options.variants.mode = VariantMode::All;
  EXPECT_EQ(built().subshaders[0].passes[0].variants.size(), 8);
}

TEST_F(Variants, OptionsPinVaryAndStrip) {
  declare("#pragma multi_compile A B C\n#pragma shader_feature _GLOW_ON\n#pragma shader_feature RIM",
          R"([Toggle] _Glow ("", Float) = 0)");
  options.variants = {.pinned = {"RIM"}, .varied = {"toggles"}, .stripped = {"A"}};
  EXPECT_EQ(variants(), "B+RIM C+RIM B+RIM+_GLOW_ON C+RIM+_GLOW_ON");
  options.variants.passes = {"Other"};
  EXPECT_EQ(variants(), "");
}

TEST_F(Variants, UnitysFeaturesAreOffUnlessNamed) {
  declare(
      "#pragma multi_compile_fog\n#pragma multi_compile_instancing\n#pragma multi_compile LIGHTMAP_OFF LIGHTMAP_ON");
  EXPECT_EQ(variants(), "LIGHTMAP_OFF");
  options.variants.features = {"fog"};
  EXPECT_EQ(variants(), "LIGHTMAP_OFF FOG_LINEAR+LIGHTMAP_OFF FOG_EXP+LIGHTMAP_OFF FOG_EXP2+LIGHTMAP_OFF");
}

TEST_F(Variants, ShortcutsHaveUnitysCounts) {
  const std::pair<const char*, std::size_t> cases[] = {{"fwdbase", 8},
                                                       {"fwdbasealpha", 4},
                                                       {"fwdadd", 5},
                                                       {"fwdadd_fullshadows", 13},
                                                       {"fwdadd_fullshadows noshadow", 5},
                                                       {"shadowcaster", 2},
                                                       {"fwdbase\n#pragma skip_variants VERTEXLIGHT_ON", 4},
                                                       {"unknown", 1}};
  for (const auto& [shortcut, count] : cases) {
    declare(std::string("#pragma multi_compile_") + shortcut);
    EXPECT_EQ(built().subshaders[0].passes[0].variants.size(), count) << shortcut;
  }
}

TEST_F(Variants, TheProjectsMaterialsAddTheirFeatures) {
  declare("#pragma shader_feature RIM\n#pragma shader_feature GLOW");
  files[path + ".meta"] = "guid: 0123456789abcdef0123456789abcdef\n";
  const auto material = [](const std::string& guid, const std::string& keywords) {
    return "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 4800000, guid: " + guid +
           ", type: 3}\n  m_ShaderKeywords: " + keywords + "\n";
  };
  files["game/Assets/a.mat"] = files["game/Assets/same.mat"] = material("0123456789abcdef0123456789abcdef", "RIM");
  files["game/Assets/other.mat"] = material("ffffffffffffffffffffffffffffffff", "GLOW");
  EXPECT_EQ(variants(), "_ RIM");
}

TEST_F(Variants, TooManyAreCountedAndRefused) {
  std::string pragmas;
  for (int i = 0; i < 100; ++i) pragmas += "#pragma multi_compile _ K" + std::to_string(i) + '\n';
  declare(pragmas);
  EXPECT_TRUE(mentions(messages(), "has 1.3e30 variants, and the limit is 4,096"));
  EXPECT_TRUE(mentions(compiler().inspect(path).text, "variants: 1.3e30 to build"));
  EXPECT_EQ(listed(compiler().check(path).diagnostics), "");
}

TEST_F(Variants, PragmasCountOnlyWhereUnityReadsThem) {
  files["game/Assets/Shaders/plain.cginc"] = "#pragma multi_compile _ HIDDEN";
  files["game/Assets/Shaders/with.cginc"] = "#pragma multi_compile _ SEEN";
  declare("#include \"plain.cginc\"\n#include_with_pragmas \"with.cginc\"\n#if 0\n#pragma multi_compile _ OLD\n#endif");
  EXPECT_EQ(variants(), "_ SEEN");
  options.unityVersion = 201940;
  EXPECT_EQ(variants(), "_ SEEN OLD OLD+SEEN");
}

TEST_F(Variants, EqualCodeIsSharedAndDifferentCodeIsNot) {
  source =
      shaderOf(pass("#pragma multi_compile _ UNUSED\n#pragma multi_compile _ RED\n#ifdef RED\n#define C "
                    "0\n#else\n#define C 1\n#endif",
                    "C"));
  const std::vector<Variant> all = built().subshaders[0].passes[0].variants;
  const auto module = [&](std::size_t variant, std::size_t stage) {
    return all.at(variant).programs[1]->stages[stage];
  };
  EXPECT_EQ(module(0, 1), module(1, 1));
  EXPECT_NE(module(0, 1)->code, module(2, 1)->code);
  EXPECT_EQ(module(0, 0), module(3, 0));
}

TEST_F(Variants, OneBuiltAloneEqualsTheSameInABatch) {
  source = shaderOf(
      pass("#pragma multi_compile_fwdadd_fullshadows\n#include \"UnityCG.cginc\"\n#include \"AutoLight.cginc\"\n"
           "struct V { float4 pos; UNITY_SHADOW_COORDS(0) };\n"
           "float lit() { V v = (V)1; UNITY_LIGHT_ATTENUATION(a, v, _Time.xyz); return a; }",
           "lit()"));
  options.targets = {Target::Spirv, Target::Glsl, Target::Msl};
  options.threads = 4;
  const Shader whole = built();
  options.threads = 1;
  EXPECT_EQ(pack(built()), pack(whole));
  for (const Variant& variant : whole.subshaders[0].passes[0].variants) {
    for (const Target target : {Target::Spirv, Target::Glsl, Target::Msl}) {
      options.targets = {target};
      const auto index = static_cast<std::size_t>(target);
      const Variant alone = compiler().buildVariant(path, {}, variant.keywords).variant.value_or(Variant());
      ASSERT_NE(alone.programs[index], nullptr);
      EXPECT_EQ(alone.programs[index]->stages[1]->code, variant.programs[index]->stages[1]->code);
    }
  }
}

TEST_F(Variants, AFaultIsReportedOnceWithItsKeywords) {
  source = shaderOf(
      pass("#pragma multi_compile _ A\n#pragma multi_compile _ B\n#ifndef B\n#define missing 1\n#endif", "missing"));
  const Diagnostics found = result().diagnostics;
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].notes.at(0).message, "with the keywords B");
}

TEST_F(Variants, CheckOnlyWarnsOfAFeatureThatIsNotInUse) {
  options.warnings = {"all"};
  source =
      shaderOf(pass("#pragma multi_compile_instancing\n#ifndef INSTANCING_ON\n#define missing 1\n#endif", "missing"));
  EXPECT_EQ(listed(compiler().check(path).diagnostics), "9: warning: unknown name `missing`\n");
  options.variants.features = {"instancing"};
  EXPECT_EQ(listed(compiler().check(path).diagnostics), "9: error: unknown name `missing`\n");
}

TEST_F(Variants, EachTargetAndStageSeesItsMacros) {
  source =
      shaderOf(pass("#if SHADER_API_METAL && UNITY_REVERSED_Z && SHADER_STAGE_FRAGMENT && "
                    "UNITY_PASS_FORWARDADD\n#define C 7.5\n#else\n#define C 2.5\n#endif",
                    "C", R"(Tags { "LightMode" = "ForwardAdd" })"));
  options.targets = {Target::Msl, Target::Glsl};
  EXPECT_TRUE(mentions(stage().code, "7.5"));
  options.targets = {Target::Glsl, Target::Msl};
  EXPECT_TRUE(mentions(stage().code, "2.5"));
}

}  // namespace
}  // namespace shaderlab::test
