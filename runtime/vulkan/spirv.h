// What pipelines and the renderer read from a module's SPIR-V, because its reflection does not say.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "shaderlab/shader.h"

namespace shaderlab::vulkan {

std::vector<std::uint32_t> wordsOf(const Module& module);

/// Calls `visit` with the opcode and the operands of each instruction.
template <class Visit>
void forEachInstruction(std::span<std::uint32_t> words, Visit visit) {
  constexpr std::size_t kHeaderWords = 5;
  for (std::size_t at = kHeaderWords, size = 0; at < words.size(); at += size) {
    size = std::clamp<std::size_t>(words[at] >> 16, 1, words.size() - at);
    visit(words[at] & 0xFFFF, words.subspan(at + 1, size - 1));
  }
}

/// In the order of SPIR-V's execution modes.
enum class Primitive : std::uint8_t { Points, Lines, LinesWithAdjacency, Triangles, TrianglesWithAdjacency };

/// A stage's inputs or its outputs, in 32-bit components.
struct Interface {
  std::uint64_t perVertex = 0;  ///< With the position and the clip and cull distances.
  std::uint64_t perPatch = 0;
  std::uint64_t locations = 0;  ///< One more than the highest.
};

struct ModuleFacts {
  std::set<std::uint32_t> capabilities;
  std::optional<Primitive> primitive;  ///< What a geometry stage takes, or what a domain stage gives.
  std::uint32_t outputVertices = 0;    ///< Of a hull or geometry stage.
  std::uint32_t invocations = 0;       ///< Of a geometry stage.
  Interface inputs;
  Interface outputs;
  std::vector<Slot> unwritten;    ///< Of the writable textures that are only read.
  std::uint64_t sharedBytes = 0;  ///< Without any padding that a driver may add.
};

ModuleFacts factsOf(const Module& module);

}  // namespace shaderlab::vulkan
