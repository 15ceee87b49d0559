// Lints of a shader as a whole: its ShaderLab, its pragmas, and how its properties meet its code.
// All are on by default, so each must be silent unless it is nearly sure.
#pragma once

#include <map>
#include <set>

#include "compiler/lint/findings.h"
#include "compiler/preprocess/unit.h"
#include "compiler/shaderlab/shader_ir.h"

namespace shaderlab::lint {

struct ShaderInput {
  const SourceFile& file;
  const sl::Shader& shader;
  const Sources& sources;
  std::vector<const Unit*> code;                ///< Its blocks, and the files that they include.
  bool isAllCode = false;                       ///< No other code reads its properties.
  std::set<std::string, std::less<>> keywords;  ///< That its passes declare.
  std::map<Address, const Uniform*> uniforms;

  std::string_view text(TextRange range) const {
    return std::string_view(file.text).substr(range.begin, range.end - range.begin);
  }
};

void lintShader(const ShaderInput& input, Diagnostics& warnings);

// Its two halves.
void findMisspellings(const ShaderInput& input, Diagnostics& warnings);
void findPropertyMistakes(const ShaderInput& input, Diagnostics& warnings);

/// Whether one name looks like a slip for the other: in case, or by one character, and not as `_Tex1` is for `_Tex2`.
bool isNearMiss(std::string_view a, std::string_view b);

}  // namespace shaderlab::lint
