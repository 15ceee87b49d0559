// A stage that has been through WGSL's passes, as text and reflection.
#pragma once

#include "compiler/lower/program.h"
#include "compiler/targets/written_stage.h"

namespace shaderlab::wgsl {

/// `lowered` is the stage before those passes, whose uniforms have the author's types.
WrittenStage write(const lower::StageProgram& program, const lower::StageProgram& lowered);

}  // namespace shaderlab::wgsl
