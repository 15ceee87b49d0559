// WebGPU's default limits, other than those on textures and uniform blocks, which every target has.
#pragma once

#include "compiler/lower/program.h"
#include "compiler/targets/written_stage.h"

namespace shaderlab::wgsl {

/// Those that the stage is past.
std::vector<RaisedLimit> raisedLimitsOf(const lower::StageProgram& program);

}  // namespace shaderlab::wgsl
