// Each mistake has its kind, and its range.
#include <fmt/core.h>

#include "tests/compiler/project_fixture.h"

namespace shaderlab::test {
namespace {

struct Mistake {
  DiagnosticKind kind;
  std::string code;
  std::string underlined;
};

std::string inBody(const std::string& statements) { return "void f(float4 v) { " + statements + " }"; }

const Mistake kProgramMistakes[] = {
    {DiagnosticKind::Preprocessor, "#define TWO(a, b) a\nTWO(1)", "TWO"},
    {DiagnosticKind::ErrorDirective, "#error no", ""},
    {DiagnosticKind::Include, "#include \"none.hlsl\"", "\"none.hlsl\""},
    {DiagnosticKind::Syntax, inBody("v = (1 + while);"), "while"},
    {DiagnosticKind::UndeclaredName, inBody("v = 1 + colour;"), "colour"},
    {DiagnosticKind::UndeclaredName, "struct S { float x; FOG_COORDS(1) };", "FOG_COORDS"},
    {DiagnosticKind::Syntax, "g(float x) { return x; }", "g"},
    {DiagnosticKind::Redeclaration, "float twice; float twice;", "twice"},
    {DiagnosticKind::NoMember, inBody("v = (v + 1).xy.z * 2;"), "(v + 1).xy.z"},
    {DiagnosticKind::NoOverload, inBody("v = lerp(v, 1) + 1;"), "lerp(v, 1)"},
    {DiagnosticKind::AmbiguousCall, "void g(int i) {} void g(uint i) {}" + inBody("g(1);"), "g(1)"},
    {DiagnosticKind::Conversion, inBody("float4 w = v.xy * 2;"), "v.xy * 2"},
    {DiagnosticKind::Initializer, "static float3 three = {1, 2};", "{1, 2}"},
    {DiagnosticKind::Operands, inBody("v = (v + 1) & -v[0];"), "(v + 1) & -v[0]"},
    {DiagnosticKind::Type, inBody("if (v > 0) {}"), "v > 0"},
    {DiagnosticKind::NotAssignable, inBody("v.xx = 1;"), "v.xx"},
    {DiagnosticKind::NotConstant, inBody("float a[(int)v.x];"), "(int)v.x"},
    {DiagnosticKind::OutOfRange, inBody("v = v[2 + 2];"), "2 + 2"},
    {DiagnosticKind::DivisionByZero, inBody("v = 1 / 0;"), "1 / 0"},
    {DiagnosticKind::InvalidType, "vector<float, 1, 2> t;", "vector<float, 1, 2>"},
    {DiagnosticKind::Modifier, inBody("uniform float u = 1;"), "uniform float u = 1;"},
    {DiagnosticKind::Attribute, "[numthreads(1, 1)] void k() {}", "numthreads(1, 1)"},
    {DiagnosticKind::Misplaced, inBody("break;"), "break;"},
    {DiagnosticKind::Return, inBody("return v + 1;"), "return v + 1;"},
    {DiagnosticKind::Switch, inBody("switch (1) { case 1: break; case 1: break; }"), "case 1:"},
    // A macro counts as its call.
    {DiagnosticKind::Operands, "#define HALF(x) (x * 0.5)\n" + inBody("v = 1 & HALF(v);"), "1 & HALF(v)"},
    {DiagnosticKind::Operands, "#define MASK(x) (x & 1)\n" + inBody("v = 2 * MASK(v);"), "MASK(v)"},
};

const Mistake kShaderMistakes[] = {
    {DiagnosticKind::ShaderLab, shaderOf("Cull Sideways"), "Sideways"},
    {DiagnosticKind::ShaderLab, shaderOf("Pass { \xEF\xBC\x8C }"), "\xEF"},
    {DiagnosticKind::Fallback, shaderOf(pass(), "A", "Fallback \"None such\""), "\"None such\""},
    {DiagnosticKind::UsePass, shaderOf("UsePass \"None/SUCH\""), "UsePass \"None/SUCH\""},
    {DiagnosticKind::Cycle, shaderOf("UsePass \"Test/A\""), "UsePass \"Test/A\""},
    {DiagnosticKind::Requirements,
     shaderOf("PackageRequirements { \"com.none\" }" + pass(), "A", "Fallback \"Diffuse\""), "SubShader"},
    {DiagnosticKind::Unsupported, shaderOf("Pass { GLSLPROGRAM ENDGLSL }"), "Pass"},
    {DiagnosticKind::Pragma, shaderOf("Pass { CGPROGRAM ENDCG }"), ""},
    {DiagnosticKind::Surface, shaderOf("CGPROGRAM\n#pragma surface surf\nENDCG"), "surface"},
};

class Mistakes : public InMemory {
 protected:
  void expect(const Mistake& mistake) {
    const Diagnostics found = compiler().check(path).diagnostics;
    ASSERT_EQ(found.size(), 1) << mistake.code << '\n' << listed(found);
    const Location& at = found[0].location;
    EXPECT_EQ(found[0].code, nameOf(mistake.kind)) << mistake.code;
    EXPECT_EQ(at.startLine, at.endLine) << mistake.code;
    EXPECT_EQ(at.sourceLine.substr(at.startColumn - 1, at.endColumn - at.startColumn), mistake.underlined);
  }
};

TEST_F(Mistakes, InAProgram) {
  for (const Mistake& mistake : kProgramMistakes) {
    source = shaderOf(pass(mistake.code));
    expect(mistake);
  }
}

TEST_F(Mistakes, InShaderLab) {
  for (const Mistake& mistake : kShaderMistakes) {
    source = mistake.code;
    expect(mistake);
  }
}

TEST_F(Mistakes, ARangeSpansLinesAndPointsAtItsOperator) {
  source = shaderOf(pass("", "1.5\n  & 1\n + 2"));
  const Location at = result().diagnostics.at(0).location;
  EXPECT_EQ(at.line, at.startLine + 1);
  EXPECT_EQ(at.column, 3);
  EXPECT_EQ(at.endLine, at.line + 1);
  EXPECT_EQ(at.endColumn, 5);
}

TEST_F(Mistakes, BuildBlamesAnUndefinedMacroAndNotWhatItWouldDeclare) {
  for (const std::string code : {"DECLARE(_Tint);", "cbuffer B { DECLARE(_Tint); }", "DECLARE(_Tint) float other;"}) {
    source = shaderOf(pass(code, "_Tint"));
    EXPECT_EQ(messages(), "2: error: unknown macro `DECLARE`; is an `#include` missing?\n");
  }
}

TEST_F(Mistakes, OutsideTheCode) {
  const auto kindOf = [](const Diagnostics& found) { return found.at(0).kind; };
  EXPECT_EQ(kindOf(compiler().build("none.shader").diagnostics), DiagnosticKind::Input);
  source = shaderOf(pass("", std::string(1000, '(') + "1" + std::string(1000, ')')));
  EXPECT_EQ(kindOf(result().diagnostics), DiagnosticKind::Limit);
  source =
      shaderOf("Pass { CGPROGRAM\n#pragma vertex f\n#pragma fragment f\nfloat4 f(float4 p) { return p; }\nENDCG }");
  EXPECT_EQ(kindOf(result().diagnostics), DiagnosticKind::Interface);
  source = shaderOf(pass("#pragma multi_compile_fog\n#if FOG_EXP\n#error no\n#endif\n#pragma multi_compile A B"));
  EXPECT_EQ(listed(compiler().check(path).diagnostics), "");
  options.warnings = {"all"};
  EXPECT_EQ(kindOf(compiler().check(path).diagnostics), DiagnosticKind::Latent);
  options.variants = {.pinned = {"C"}, .limit = 1};
  EXPECT_EQ(kindOf(result().diagnostics), DiagnosticKind::Variants);
  EXPECT_EQ(kindOf(compiler().findUnmatchedOptions({&path, 1})), DiagnosticKind::Unmatched);
  options.variants = {.materials = {"none.mat"}};
  EXPECT_EQ(kindOf(result().diagnostics), DiagnosticKind::Material);
}

TEST_F(Mistakes, OfAStageAsAWhole) {
  const auto kindOf = [&](const std::string& code, const std::string& color) {
    source = shaderOf(pass(code, color));
    return result().diagnostics.at(0).kind;
  };
  EXPECT_EQ(kindOf("float f(float x) { return f(x); }", "f(1)"), DiagnosticKind::Recursion);
  EXPECT_EQ(kindOf("groupshared float shared_;", "shared_"), DiagnosticKind::WrongStage);
  EXPECT_EQ(kindOf("float4 f() { sampler2D unset; return tex2D(unset, 0); }", "f()"), DiagnosticKind::Resource);
  EXPECT_EQ(kindOf("float4 _Long[2000];", "_Long[0]"), DiagnosticKind::Portability);
  options.code.glslVersion = 330;
  EXPECT_EQ(kindOf("uint _Bits;", "countbits(_Bits)"), DiagnosticKind::Unavailable);
}

TEST(Kinds, TheManualHasEachAsTheTableDoes) {
  const std::string manual = readFile("docs/diagnostics.md");
  for (const DiagnosticKindInfo& kind : diagnosticKinds()) {
    const std::string row = fmt::format("| `{}` | {} | {} |", kind.name,
                                        kind.needsAll       ? "with `-Wall`"
                                        : kind.canBeWarning ? "yes"
                                                            : "no",
                                        kind.meaning);
    EXPECT_NE(manual.find(row), std::string::npos) << row;
  }
  std::size_t rows = 0;
  for (std::size_t at = 0; (at = manual.find("\n| `", at + 1)) != std::string::npos;) ++rows;
  EXPECT_EQ(rows, diagnosticKinds().size());
}

}  // namespace
}  // namespace shaderlab::test
