#include <gtest/gtest.h>

#include "compiler/project/material.h"

namespace shaderlab {
namespace {

std::string materialWith(const std::string& body) {
  return "%YAML 1.1\r\n--- !u!114 &1\r\nMonoBehaviour:\r\n  m_Script: {guid: 99}\r\n--- !u!21 &2100000\r\nMaterial:\r\n"
         "  m_Shader: {fileID: 4800000, guid: 0123abcd, type: 3}\r\n" +
         body;
}

TEST(MaterialFile, EveryLayoutThatUnityHasSavedReadsTheSame) {
  for (const char* body :
       {"  m_ValidKeywords:\n  - B\n  - A\n  m_SavedProperties:\n    m_Floats:\n    - _X: 1\n    - _Y: 0.5\n",
        "  m_ShaderKeywords: A\n    B\n  m_SavedProperties:\n    m_Floats:\n    - first: {name: _X}\n      second: 1\n"
        "    - first: {name: _Y}\n      second: .5\n",
        "  m_ShaderKeywords: [A, B]\n  m_SavedProperties:\n    m_Floats:\n      data: {first: {name: _X}, second: 1}\n"
        "      data: {first: {name: _Y}, second: .5}\n"}) {
    Diagnostics diagnostics;
    const MaterialFile material = parseMaterial("a.mat", materialWith(body), diagnostics).value();
    EXPECT_EQ(material.shaderGuid, "0123abcd");
    EXPECT_EQ(shaderGuidOf(materialWith(body)), "0123abcd");
    EXPECT_EQ(material.keywords, (Keywords{"A", "B"}));
    EXPECT_EQ(material.numbers, (std::map<std::string, double>{{"_X", 1}, {"_Y", 0.5}}));
  }
}

TEST(MaterialFile, BinaryAndDamagedFilesAreErrors) {
  Diagnostics diagnostics;
  EXPECT_FALSE(parseMaterial("a.mat", {"\0\0\1Material", 11}, diagnostics));
  EXPECT_FALSE(
      parseMaterial("a.mat", materialWith("  m_SavedProperties:\n    m_Floats:\n    - _X: one\n"), diagnostics));
  EXPECT_TRUE(diagnostics.at(0).message.starts_with("binary materials are not supported"));
  EXPECT_EQ(diagnostics.at(1).location.line, 10U);
}

TEST(MaterialFile, AnAliasIsRefusedAndAStarInANameIsNot) {
  Diagnostics diagnostics;
  EXPECT_TRUE(parseMaterial("a.mat", materialWith("  m_Name: '*a'\n  m_Other: a * b & c\n"), diagnostics));
  EXPECT_FALSE(parseMaterial("a.mat", materialWith("  m_ValidKeywords: [&a A, *a]\n"), diagnostics));
  ASSERT_EQ(diagnostics.size(), 1U);
  EXPECT_EQ(diagnostics[0].message, "this material is damaged: it has a YAML alias, which Unity does not write");
  EXPECT_EQ(diagnostics[0].location.line, 8U);
  EXPECT_EQ(diagnostics[0].location.sourceLine, "  m_ValidKeywords: [&a A, *a]");
  EXPECT_EQ(importSettingsOf("a: {b: 1}\n").value().at("b"), 1);
  EXPECT_FALSE(importSettingsOf("a: &a {b: 1}\nc: *a\n"));
}

TEST(MaterialFile, EveryCutAndAlteredByteGivesAMaterialOrOneError) {
  const std::string whole = materialWith(
      "  m_ValidKeywords:\n  - A\n  stringTagMap: {RenderType: Opaque}\n  m_SavedProperties:\n    m_TexEnvs:\n"
      "    - _T: {m_Texture: {guid: 1}, m_Scale: {x: 1, y: 1}, m_Offset: {x: 0, y: 0}}\n"
      "    m_Floats:\n    - first: {name: _X}\n      second: 1\n    m_Colors:\n    - _C: {r: 1, g: 1, b: 1, a: 1}\n");
  const auto expectOneOrTheOther = [](const std::string& bytes) {
    Diagnostics diagnostics;
    const bool isRead = parseMaterial("a.mat", bytes, diagnostics).has_value();
    EXPECT_EQ(diagnostics.size(), isRead ? 0U : 1U) << bytes;
  };
  for (std::size_t i = 0; i < whole.size(); ++i) {
    expectOneOrTheOther(whole.substr(0, i));
    for (const char other : std::string_view("[{:-*&\"\n\xFF"))
      expectOneOrTheOther(std::string(whole).replace(i, 1, 1, other));
  }
  Diagnostics diagnostics;
  EXPECT_FALSE(parseMaterial("a.mat", materialWith("  a: " + std::string(100000, '[')), diagnostics));
}

}  // namespace
}  // namespace shaderlab
