// Vulkan GLSL to SPIR-V, by glslang.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "shaderlab/target.h"

namespace shaderlab::backend {

using Words = std::vector<std::uint32_t>;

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
