// A planned shader to a result: chooses the variants, compiles them on all cores, and sorts out what failed.
#pragma once

#include "compiler/driver/shader_plan.h"
#include "compiler/variants/select.h"

namespace shaderlab {

Result buildShader(ShaderPlan plan, Goal goal);

/// The enabled keywords of the shader's materials, where the options make them count.
std::vector<Keywords> materialsFor(ShaderPlan& plan);

/// Whether `--pass` lets the pass be built.
bool isWanted(const Pass& pass, const VariantOptions& options);

/// Drops repeats of a fault, and applies `-Werror`.
void settle(Diagnostics& diagnostics, const Options& options);

}  // namespace shaderlab
