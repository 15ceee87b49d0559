// What a writer makes of a lowered stage.
#pragma once

#include <span>
#include <string>

#include "compiler/targets/features.h"
#include "shaderlab/reflection.h"

namespace shaderlab {

/// A limit that a device must be asked for, by its name in the API.
struct RaisedLimit {
  std::string_view name;
  std::size_t needed = 0;
  std::size_t promised = 0;
};

struct WrittenStage {
  Stage stage = Stage::Vertex;
  std::string text;
  Features features;  ///< Where the target lacks one of these, the text is of no use.
  Reflection reflection;
  std::vector<RaisedLimit> raisedLimits;
};

/// `VertexUniforms`, `VertexUniforms1`...
std::string blockName(Stage stage, std::size_t index);
/// `vertexUniforms` for `VertexUniforms`.
std::string instanceOf(std::string_view blockName);

/// Sets each uniform's `codeName`, given the block's members as the author and as the text spell them.
void nameUniforms(UniformBlock& block, std::span<const std::string> members, std::span<const std::string> identifiers,
                  std::string (*spellField)(std::string_view));

}  // namespace shaderlab
