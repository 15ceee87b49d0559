// Each lint speaks of its mistake, at its place, and of nothing that only looks like it.
#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

class Lints : public InMemory {
 protected:
  /// Each diagnostic's kind, with the text that it underlines.
  std::string found(const std::string& shader) {
    source = shader;
    std::string all;
    for (const Diagnostic& diagnostic : compiler().check(path).diagnostics) {
      const Location& at = diagnostic.location;
      all += (all.empty() ? "" : "; ") + diagnostic.code + ' ' +
             at.sourceLine.substr(at.startColumn - 1, at.endColumn - at.startColumn);
    }
    return all;
  }

  std::string inCommands(const std::string& commands, const std::string& properties = "") {
    return found(shaderOf(pass("", "1", commands), "Test", "Properties { " + properties + " }"));
  }

  std::string inCode(const std::string& code, const std::string& properties = "", const std::string& color = "1") {
    return found(shaderOf(pass(code, color), "Test", "Properties { " + properties + " }"));
  }

  std::string inBody(const std::string& statements) {
    options.warnings = {"all"};
    return inCode("sampler2D _T; float _N; struct S { float2 a; float b; };\nfloat4 f(float4 v) { " + statements +
                  " }");
  }
};

TEST_F(Lints, MisspeltPragmas) {
  EXPECT_EQ(inCode("#pragma multi_compiel _ A"), "misspelt-pragma multi_compiel");
  EXPECT_EQ(inCode("#pragma multi_compile_fwdadd_fullshadow"), "misspelt-pragma multi_compile_fwdadd_fullshadow");
  EXPECT_EQ(inCode("#pragma multi_compile_everything"), "misspelt-pragma multi_compile_everything");
  EXPECT_EQ(inCode("#pragma shader_feature_local_fragment A\n#pragma fragmentoption X\n#pragma of_another_tool"), "");
}

TEST_F(Lints, MisspeltTags) {
  EXPECT_EQ(inCommands(R"(Tags { "LightMode" = "FowardBase" })"), "misspelt-light-mode FowardBase");
  EXPECT_EQ(inCommands(R"(Tags { "LigthMode" = "ForwardBase" })"), "misspelt-tag LigthMode");
  EXPECT_EQ(inCommands(R"(Tags { "RenderType" = "Opague" })"), "misspelt-tag Opague");
  for (const std::string mode : {"forwardbase", "Outline", "DepthOnly2", "HDForwardOnly", "UniversalGBuffer"})
    EXPECT_EQ(inCommands(R"(Tags { "Own" = "Thing" "LightMode" = ")" + mode + "\" }"), "");
}

TEST_F(Lints, StateThatNearlyNamesAProperty) {
  EXPECT_EQ(inCommands("Cull [_Sides]", R"(_Side ("", Float) = 0)"), "state-property _Sides");
  EXPECT_EQ(inCommands("Cull [_Cul]"), "state-property _Cul");
  EXPECT_EQ(inCommands("Cull [_Cull] ZTest [unity_GUIZTestMode]"), "");
  EXPECT_EQ(inCommands("Cull [_Side2]", R"(_Side1 ("", Float) = 0)"), "");
  EXPECT_EQ(inCommands("Cull [_Sides] ZWrite [_Side]", R"(_Side ("", Float) = 0)"), "");
}

TEST_F(Lints, TogglesWithoutTheirKeyword) {
  const std::string toggle = R"([Toggle(_GLOW)] _Shine ("", Float) = 0)";
  EXPECT_EQ(inCode("#if _GLOW\n#endif", toggle), "toggle-keyword _Shine");
  EXPECT_EQ(inCode("#pragma shader_feature _GL0W", toggle), "toggle-keyword _Shine");
  EXPECT_EQ(inCode("#pragma shader_feature _GLOW\n#if _GLOW\n#endif", toggle), "");
  EXPECT_EQ(inCode("#pragma shader_feature _GL0W", "[HideInInspector]" + toggle), "");
  EXPECT_EQ(inCode("float _Shine;", toggle, "_Shine"), "");
  EXPECT_EQ(inCode("#pragma shader_feature _ _M_B", R"([KeywordEnum(A, B)] _M ("", Float) = 0)"), "");
}

TEST_F(Lints, PropertiesAndTheirUniforms) {
  const std::string color = R"(_Color ("", Color) = (1,1,1,1))";
  EXPECT_EQ(inCode("float _Color;", color, "_Color"), "property-type _Color");
  EXPECT_EQ(inCode("sampler2D _Sky;", R"(_Sky ("", Cube) = "" {})", "tex2D(_Sky, 0)"), "property-type _Sky");
  EXPECT_EQ(inCode("float3 _Color;", color, "_Color.x"), "");
  EXPECT_EQ(inCode("float _Color;", color), "");
  EXPECT_EQ(inCode("float4 _Colr;", color, "_Colr"), "property-name _Colr");
  EXPECT_EQ(inCode("float4 _color;", color, "_color"), "property-name _color");
  EXPECT_EQ(inCode("float4 _Color2;", color, "_Color2"), "");
  EXPECT_EQ(inCode("float4 _Colr;\n#ifdef A\nfloat4 _Color;\n#endif", color, "_Colr"), "");
}

TEST_F(Lints, WarningDirectivesOfAnyVariant) {
  EXPECT_EQ(inCode("#pragma multi_compile _ A\n#if A\n#warning look here\n#endif"),
            "warning-directive #warning look here");
  EXPECT_EQ(inCode("#if 0\n#warning never\n#endif"), "");
}

TEST_F(Lints, Truncation) {
  EXPECT_EQ(inBody("float n = v.xyz; return n;"), "truncation v.xyz");
  EXPECT_EQ(inBody("return (v.xy * v).xyxy;"), "truncation v.xy * v");
  EXPECT_EQ(inBody("float n = (float)v; return n * v;"), "");
}

TEST_F(Lints, ValuesThatAreNotWrittenYet) {
  EXPECT_EQ(inBody("float x; return x;"), "uninitialized x");
  EXPECT_EQ(inBody("float x; if (v.x > 0) x = 1; return x;"), "uninitialized x");
  EXPECT_EQ(inBody("float4 c; c.rgb = 1; return c;"), "uninitialized c");
  EXPECT_TRUE(mentions(compiler().check(path).diagnostics.at(0).message, "`c.w` may be returned"));
  EXPECT_EQ(inBody("S s; s.a = 1; return s.b;"), "uninitialized s.b");
  EXPECT_EQ(inBody("float x; for (int i = 0; i < 2; ++i) x += 1; return 1;"), "uninitialized x");
  EXPECT_EQ(inCode("void g(out float2 o) { o.x = 1; }"), "uninitialized o");
  EXPECT_EQ(inBody("float x; if (v.x > 0) x = 1; else return 0; return x;"), "");
  EXPECT_EQ(inBody("float s, c; sincos(1, s, c); return s + c;"), "");
  EXPECT_EQ(inBody("float a[2]; for (int i = 0; i < 2; ++i) a[i] = i; return a[1];"), "");
  EXPECT_EQ(inBody("S s = (S)0; return s.b;"), "");
}

TEST_F(Lints, DerivativesInLoopsThatVary) {
  EXPECT_EQ(inBody("float4 c = 0; while (c.a < 1) c += tex2D(_T, 0); return c;"), "loop-derivative tex2D(_T, 0)");
  EXPECT_EQ(inBody("for (int i = 0; i < 9; ++i) { v += ddx(v); if (v.x > 1) break; } return v;"),
            "loop-derivative ddx(v)");
  EXPECT_EQ(inBody("for (int i = 0; i < _N; ++i) v += tex2D(_T, v.xy); return v;"), "");
}

TEST_F(Lints, DivisionsAndPowers) {
  EXPECT_EQ(inBody("return v / 0;"), "division-by-zero v / 0");
  EXPECT_EQ(inBody("return pow(v, _N);"), "negative-pow pow(v, _N)");
  EXPECT_EQ(inBody("float x = saturate(v.x); if (_N > 0) x = v.y; return pow(x, 0.5);"), "negative-pow pow(x, 0.5)");
  EXPECT_EQ(
      inBody(
          "v = 1 - saturate(v); return pow(v, _N) + pow(_N, 2) + pow(max(0, _N), 0.5) + pow(sin(_N) * 0.5 + 0.5, _N);"),
      "");
}

TEST_F(Lints, FeaturesAboveTheModel) {
  options.warnings = {"shader-model"};
  EXPECT_EQ(inCode("#pragma target 3.0\nStructuredBuffer<float> _B;", "", "_B[0]"), "shader-model _B");
  EXPECT_EQ(inCode("#pragma target 4.5\nStructuredBuffer<float> _B;", "", "_B[0]"), "");
  EXPECT_EQ(inCode("#pragma require compute\nStructuredBuffer<float> _B;", "", "_B[0]"), "");
}

TEST_F(Lints, OptionsAndCommentsTurnThemOff) {
  const std::string cut = "static float x = float2(1, 2);";
  EXPECT_EQ(inCode(cut), "");
  options.warnings = {"no-truncation", "all"};
  EXPECT_EQ(inCode(cut), "");
  options.warnings = {"all"};
  EXPECT_EQ(inCode(cut + " // shaderlabc-ignore negative-pow, truncation"), "");
  EXPECT_EQ(inCode("// shaderlabc-ignore truncation\n" + cut), "");
  EXPECT_EQ(inCode("// shaderlabc-ignore negative-pow\n" + cut), "truncation float2(1, 2)");
  EXPECT_EQ(inCode("float y; // shaderlabc-ignore truncation\n" + cut), "truncation float2(1, 2)");
}

TEST_F(Lints, BuildRunsNone) {
  options.warnings = {"all"};
  source = shaderOf(pass("#warning no\n#pragma targte 3.0", "float4(1, 2, 3, 4) * float2(1, 2).xyxy / 0"));
  EXPECT_EQ(messages(), "");
}

TEST_F(Lints, AHalfTypedLineHidesNoOtherErrorAndCausesNone) {
  for (const std::string typed : {"float3 n = v.", "float3 n = normalize(", "float3 n", "float3 n = v.xyz *",
                                  "float3 n = TWO(", "float3 n = TWO(1);"}) {
    const std::string all =
        inCode("#define TWO(a, b) a\nfloat f(float4 v) {\n" + typed + "\nfloat x = missing;\nreturn n.x + x;\n}");
    EXPECT_EQ(all.substr(all.find(';')), "; undeclared-name missing") << typed << ": " << all;
  }
  EXPECT_EQ(inCode("float4 _Tint\nfloat g() { float x = _Tint.x; return missing; }"),
            "syntax ; undeclared-name missing");
  EXPECT_EQ(inCode("float g(float a) { return max(a a,\na);\n}"), "syntax a");
}

TEST_F(Lints, ASlipInTheShaderLabLosesNoProgram) {
  for (const std::string slip : {"Cull", "Cull [", "Name \"", "Tags {", "Blend One", "}", "Cull Sideways"})
    EXPECT_TRUE(mentions(found(shaderOf(pass("", "missing", slip + '\n'))), "undeclared-name missing")) << slip;
}

}  // namespace
}  // namespace shaderlab::test
