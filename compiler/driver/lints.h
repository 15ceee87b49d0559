// Runs the lints of a shader as a whole.
#pragma once

#include "compiler/driver/shader_plan.h"

namespace shaderlab {

/// Adds what was found in the shader's programs, and what shows only between them and the ShaderLab.
void addLints(ShaderPlan& plan, std::span<const lint::Findings* const> findings);

/// Whether a comment in the warning's file silences it.
bool isSilenced(const Diagnostic& warning, Workspace& workspace);

}  // namespace shaderlab
