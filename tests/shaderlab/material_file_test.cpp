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

}  // namespace
}  // namespace shaderlab
