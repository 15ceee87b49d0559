// A module's code as SPIR-V instructions.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "shaderlab/shader.h"

namespace shaderlab::vulkan {

inline std::vector<std::uint32_t> wordsOf(const Module& module) {
  std::vector<std::uint32_t> words(module.code.size() / 4);
  std::copy_n(module.code.begin(), words.size() * 4, reinterpret_cast<char*>(words.data()));
  return words;
}

/// Calls `visit` with the operands of each instruction that has this opcode.
template <class Visit>
void forEachInstruction(std::span<std::uint32_t> words, std::uint32_t opcode, Visit visit) {
  constexpr std::size_t kHeaderWords = 5;
  for (std::size_t at = kHeaderWords, size = 0; at < words.size(); at += size) {
    size = std::clamp<std::size_t>(words[at] >> 16, 1, words.size() - at);
    if ((words[at] & 0xFFFF) == opcode) visit(words.subspan(at + 1, size - 1));
  }
}

}  // namespace shaderlab::vulkan
