// A lowered stage to the Vulkan GLSL that glslang is given: GLSL's own passes, then text and reflection.
#pragma once

#include <string>
#include <vector>

#include "compiler/lower/lower.h"
#include "compiler/targets/written_stage.h"
#include "shaderlab/options.h"

namespace shaderlab::glsl {

/// How a stage must be written for some target. Nearly every stage has the default for all, and is compiled once.
struct Dialect {
  bool separatesSamplers = false;
  bool avoidsComparingGather = false;
  bool avoidsPaddedUniforms = false;
  bool avoidsIndexedInputs = false;
  bool isHosted = false;  ///< See hosted_stage.h.

  bool operator==(const Dialect&) const = default;
};

Dialect dialectFor(const lower::StageProgram& program, Target target);

/// Its reflection is as it holds for SPIR-V.
struct StageSource : WrittenStage {
  Dialect dialect;
  std::string host;          ///< The HLSL entry point of a hosted stage.
  std::size_t branches = 0;  ///< Loops and labels too.
  /// For each block, its members as the author spelt them. Each target names them afresh.
  std::vector<std::vector<std::string>> members;
};

/// With `separatesSamplers`, the set that holds them, each at its `samplerBinding`.
inline constexpr std::uint32_t kSamplerSet = 15;

/// Leaves the program as it was. A stage that is too large is reported, and throws `Abandoned`.
StageSource generate(const lower::StageProgram& program, Dialect dialect, const CodeOptions& options,
                     const lower::PassObserver& observer = {});

}  // namespace shaderlab::glsl
