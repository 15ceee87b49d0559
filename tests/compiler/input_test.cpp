// Files as people save them, and input past the limits.
#include <fmt/core.h>

#include "tests/compiler/project_fixture.h"
#include "tests/support/text.h"

namespace shaderlab::test {
namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

class Saved : public InMemory {
 protected:
  std::string packageWith(const std::function<std::string(std::string)>& save) {
    source = save(shaderOf(pass("#include \"a b/é.cginc\"  // note\n#define SUM(a) a + \\\n  0.25", "SUM(f())"), "Test",
                           "Properties { _A (\"颜色\", Float) = 0.5 }\n"));
    files["game/Assets/Shaders/a b/é.cginc"] = save("// note\nfloat f() { return 1.5; /* note */ }\n#define LAST");
    return pack(built());
  }
};

TEST_F(Saved, FormsGiveTheSamePackage) {
  const std::string clean = packageWith([](std::string text) { return text; });
  const std::pair<std::string, std::string> changes[] = {
      {"\n", "\r\n"},       {"\n", "\r"}, {"\n", " \t\n"}, {"  ", "\t"}, {"note", "\xD1\xD5\xC9\xAB"},  // GBK
      {"note", "\x95\x5C"},  // Shift-JIS, ending in the byte of a backslash
  };
  for (const auto& change : changes) {
    EXPECT_EQ(packageWith([&](const std::string& text) { return replaced(text, change.first, change.second); }), clean)
        << change.second;
  }
  EXPECT_EQ(packageWith([](const std::string& text) { return "\xEF\xBB\xBF\xEF\xBB\xBF" + text; }), clean);
}

TEST_F(Saved, FormsThatAreNotCodeAreNamed) {
  source = std::string("\xFF\xFES\0h\0", 6);
  EXPECT_TRUE(mentions(messages(), "UTF-16"));
  source = shaderOf(pass("", "1 +\u00A02"));
  EXPECT_TRUE(mentions(messages(), "non-breaking space"));
  source = shaderOf(pass("float f()\u3000{ return 1； }", "f()"));
  EXPECT_TRUE(mentions(messages(), "full-width space"));
  source = shaderOf(pass("#pragma multi_compile _\u00A0RIM"));
  EXPECT_TRUE(mentions(messages(), "non-breaking space"));
  source = shaderOf(pass("\u00A0 #include \"UnityCG.cginc\"\nfloat f() { return UNITY_PI; }", "f()"));
  EXPECT_TRUE(mentions(messages(), "non-breaking space"));
}

class Limits : public InMemory {
 protected:
  std::string messagesFor(const std::string& code, const std::string& color = "1") {
    source = shaderOf(pass(code, color));
    return messages();
  }
};

TEST_F(Limits, DeepCodeIsRefused) {
  EXPECT_TRUE(
      mentions(messagesFor("", repeated("(", 100000) + "1" + repeated(")", 100000)), "nested more than 256 deep"));
  EXPECT_TRUE(mentions(messagesFor("float f() " + repeated("{", 100000) + repeated("}", 100000), "f()"),
                       "nested more than 256 deep"));
  EXPECT_TRUE(mentions(messagesFor("", repeated("1+", 100000) + "1"), "chains more than 2048 operators"));
  EXPECT_TRUE(mentions(messagesFor("#if " + repeated("!", 100000) + "1\n#endif"), "nested more than 256 deep"));
  EXPECT_TRUE(mentions(messagesFor("#define F(x) x", repeated("F(", 1000) + "1" + repeated(")", 1000)),
                       "macros are nested more than 256 deep"));
  files["game/Assets/Shaders/self.cginc"] = "#include \"self.cginc\"";
  EXPECT_TRUE(mentions(messagesFor("#include \"self.cginc\""), "includes are nested more than 64 deep"));
  std::string chain = "float f0() { return 1; }";
  for (int i = 1; i <= 1000; ++i)
    chain += "float f" + std::to_string(i) + "() { return f" + std::to_string(i - 1) + "(); }";
  EXPECT_TRUE(mentions(messagesFor(chain, "f1000()"), "calls are nested more than 256 deep"));
}

TEST_F(Limits, LargeThingsAreRefused) {
  EXPECT_TRUE(mentions(messagesFor("float a[65537];", "a[0]"), "may have from 1 to 65536"));
  EXPECT_TRUE(mentions(messagesFor("float4x4 a[65536][65536];", "a[0][0][0]"), "more than 1048576 components"));
  std::string calls = "float f0() { return 1; }", defaults = calls;
  for (int i = 1; i <= 60; ++i) {
    const std::string name = "float f" + std::to_string(i), twice = repeated("+f" + std::to_string(i - 1) + "()", 2);
    calls.append(name).append("() { return ").append(twice).append("; }");
    defaults.append(name).append("(float x = ").append(twice).append(") { return x; }");
  }
  EXPECT_TRUE(mentions(messagesFor(calls, "f60()"), "makes more than 1048576 calls"));
  EXPECT_TRUE(mentions(messagesFor(defaults, "f60()"), "more than 4194304 operations"));
  std::string macros = "#define M0 1;\n";
  for (int i = 1; i <= 40; ++i)
    macros += "#define M" + std::to_string(i) + repeated(" M" + std::to_string(i - 1), 2) + "\n";
  EXPECT_TRUE(mentions(messagesFor(macros + "M40"), "more than 16777216 tokens"));
  EXPECT_TRUE(mentions(messagesFor(macros + "float f() { M40 return 0; }", "f()"), "more than 16777216 tokens"));
  source = std::string((64 << 20) + 1, ' ');
  EXPECT_TRUE(mentions(messages(), "larger than 64 MB"));
}

TEST_F(Limits, AnErrorFarIntoAFileHasItsLineAndColumn) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    source = shaderOf(
        pass(repeated("// \u989C" + end, 30000) + "/*" + repeated("\u989C", 20000) + "*/ static float x = nope;", "x"));
    const Location at = result().diagnostics.at(0).location;
    EXPECT_EQ(std::pair(at.line, at.column), std::pair(30002U, 20023U));
  }
}

TEST_F(Limits, UsePassesThatMultiplyOrGoDeepAreRefused) {
  source = shaderOf(repeated(R"(UsePass "Test/A" )", 20));
  EXPECT_TRUE(mentions(messages(), "error"));
  source = shaderOf(R"(Pass { Name "A" })" + repeated(R"(UsePass "Test/A" )", 20));
  EXPECT_TRUE(mentions(messages(), "more than 4096 passes"));
  for (int i = 0; i < 100; ++i)
    files[fmt::format("game/Assets/{}.shader", i)] =
        shaderOf(fmt::format(R"(UsePass "{}/A")", i + 1), std::to_string(i));
  source = shaderOf(R"(UsePass "0/A")");
  EXPECT_TRUE(mentions(messages(), "more than 64 deep"));
}

TEST_F(Limits, StagesTooLargeForTheBackEndAreRefused) {
  const auto messagesForBody = [&](const std::string& body, const std::string& before = "") {
    return messagesFor(before + "float u; float f() { float v = u;" + body + "return v; }", "f()");
  };
  EXPECT_TRUE(mentions(messagesForBody(repeated("if (v > u) v *= u;", 8193)), "more than 8192 branches and loops"));
  EXPECT_TRUE(mentions(messagesForBody(repeated("clip(v);", 8193)), "more than 8192 branches and loops"));
  EXPECT_TRUE(
      mentions(messagesForBody("switch (int(u)) {" + numbered("case {}:", 8193) + "v = 1; break; }"), "8192 branches"));
  EXPECT_TRUE(mentions(messagesForBody(repeated("if (v > u) v *= u; else if (++v > u) v *= u; else ", 1001) + ";"),
                       "1000 branches inside"));
  EXPECT_TRUE(
      mentions(messagesForBody(repeated("v += g();", 8193), "float g() { return 1; }"), "more than 8192 calls"));
  EXPECT_TRUE(mentions(messagesForBody(numbered("float a{0} = v; v *= a{0};", 16001)), "more than 16000 variables"));
  EXPECT_TRUE(mentions(messagesForBody(repeated("v *= 2;", 65537)), "more than 65536 numbers"));
  EXPECT_TRUE(mentions(messagesForBody("v = a[u][u];", "float a[65536][16];"), "more than 4194304 bytes of uniforms"));
  EXPECT_TRUE(
      mentions(messagesForBody(repeated("v += a[v];", 1100), "static const int a[] = {" + numbered("{},", 1000) + "};"),
               "counting each use"));
  const std::string nested =
      "struct A {" + numbered("float a{};", 200) + "}; struct B {" + numbered("A a{};", 200) + "};";
  EXPECT_TRUE(mentions(messagesForBody("v = g((B)0);", nested + "float g(B b) { return b.a1.a1; }"), "signature"));
  EXPECT_TRUE(mentions(messagesForBody("S s;", "struct S {" + numbered("float a{};", 4097) + "};"), "4096 fields"));
  EXPECT_TRUE(mentions(
      messagesForBody("v = g(" + repeated("u,", 255) + "u);",
                      "float g(" + numbered("float a{},", 255) + "float z) { return " + numbered("a{}+", 255) + "z; }"),
      "more than 255 parameters"));
}

TEST_F(Limits, CodeJustWithinThemBuildsOnAWorkerThread) {
  options = {.targets = {Target::Spirv, Target::Glsl, Target::Msl}, .threads = 2};
  const std::string both = "#pragma multi_compile _ TWO\n#ifdef TWO\n#define u v\n#endif\nfloat u;\n";
  EXPECT_EQ(messagesFor(both, repeated("u+", 2000) + "1"), "");
  EXPECT_EQ(messagesFor(both, repeated("sin(", 240) + "u" + repeated(")", 240)), "");
  EXPECT_EQ(messagesFor(both + "float f() { " + repeated("if (u > 1) ", 240) + "return 1; return 0; }", "f()"), "");
  EXPECT_EQ(messagesFor(both + "float f() { " + repeated("if (u > 1) return 1; else ", 1000) + "return 0; }", "f()"),
            "");
  EXPECT_EQ(
      messagesFor(both + "float f() { float x = u;" + repeated("while (x < u) x *= u;", 2000) + "return x; }", "f()"),
      "");
}

}  // namespace
}  // namespace shaderlab::test
