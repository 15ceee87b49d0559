// Files as people save them, and input past the limits.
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
  source = std::string((64 << 20) + 1, ' ');
  EXPECT_TRUE(mentions(messages(), "larger than 64 MB"));
}

TEST_F(Limits, CodeJustWithinThemBuildsOnAWorkerThread) {
  options = {.targets = {Target::Spirv, Target::Glsl, Target::Msl}, .threads = 2};
  const std::string both = "#pragma multi_compile _ TWO\n#ifdef TWO\n#define u v\n#endif\nfloat u;\n";
  EXPECT_EQ(messagesFor(both, repeated("u+", 2000) + "1"), "");
  EXPECT_EQ(messagesFor(both, repeated("sin(", 240) + "u" + repeated(")", 240)), "");
  EXPECT_EQ(messagesFor(both + "float f() { " + repeated("if (u > 1) ", 240) + "return 1; return 0; }", "f()"), "");
  EXPECT_EQ(messagesFor(both + "float f() { " + repeated("if (u > 1) return 1; else ", 500) + "return 0; }", "f()"),
            "");
}

}  // namespace
}  // namespace shaderlab::test
