// A shader to a result: chooses the variants, compiles them on all cores, and sorts out what failed.
#pragma once

#include "compiler/driver/shader_context.h"

namespace shaderlab {

/// Which variants a check compiles.
enum class Coverage : std::uint8_t { EveryKeyword, DefaultVariants };

Result buildShader(ShaderContext context, Goal goal, Coverage coverage = Coverage::EveryKeyword);

/// Whether `--pass` lets the pass be built.
bool isWanted(const Pass& pass, const VariantOptions& options);

/// Drops repeats of a fault and the warnings that are off or silenced, and applies `-Werror`.
void settle(Diagnostics& diagnostics, Workspace& workspace);

}  // namespace shaderlab
