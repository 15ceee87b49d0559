// Vulkan GLSL to SPIR-V, by glslang.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "shaderlab/target.h"

namespace shaderlab::backend {

using Words = std::vector<std::uint32_t>;

constexpr std::size_t kHeaderWords = 5;

/// Calls `visit` with a span of each instruction's words. Only for modules that we have just compiled.
template <class WordsOrConst, class Visit>
void forEachInstruction(WordsOrConst& words, Visit visit) {
  for (std::size_t at = kHeaderWords; at < words.size(); at += words[at] >> 16)
    visit(std::span(&words[at], words[at] >> 16));
}

/// A value, or why a library refused what we gave it. That is a fault of ours, never of the user's input.
template <class Value>
struct Outcome {
  Value value;
  std::string failure;
};

Outcome<Words> compileToSpirv(Stage stage, const std::string& glsl);

/// glslang builds its tables in the first compile of a process. This does so ahead of need.
void warmUp();

/// For the SPIR-V target only: SPIRV-Cross mistranslates some optimised loops.
Outcome<Words> optimize(const Words& words, bool forSpeed, bool strip);

}  // namespace shaderlab::backend
