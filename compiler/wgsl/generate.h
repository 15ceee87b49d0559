// A lowered stage to WGSL: WGSL's own passes, then text and reflection. No other compiler takes part.
#pragma once

#include "compiler/lower/lower.h"
#include "compiler/targets/written_stage.h"

namespace shaderlab::wgsl {

/// Leaves the program as it was.
WrittenStage generate(const lower::StageProgram& program, const lower::PassObserver& observer = {});

}  // namespace shaderlab::wgsl
