// Lowered IR to Vulkan GLSL.
#pragma once

#include <string>
#include <vector>

#include "compiler/lower/lower.h"
#include "shaderlab/options.h"

namespace shaderlab::glsl {

struct StageSource {
  Stage stage = Stage::Vertex;
  std::string text;
  lower::Features features;
  std::size_t branches = 0;
  Reflection reflection;  ///< As it holds for SPIR-V.
  /// For each block, its members as the author spelt them. Each target names them afresh.
  std::vector<std::vector<std::string>> members;
};

StageSource write(const lower::StageProgram& program, const CodeOptions& options);

/// The name of a block's one instance.
std::string instanceOf(std::string_view blockName);

/// Sets each uniform's `codeName`, given how the target spells the block's members.
void nameUniforms(UniformBlock& block, std::span<const std::string> members, std::span<const std::string> identifiers);

}  // namespace shaderlab::glsl
