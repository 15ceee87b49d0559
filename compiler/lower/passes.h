// The common passes. lower.cpp gives their order.
#pragma once

#include "compiler/lower/rewrite.h"

namespace shaderlab::lower {

/// Gives each stage a `main` that moves values between its entry point and the pipeline.
void wrapEntryPoints(std::span<StageProgram> stages, const LoweringOptions& options);

/// Lists the statics and constants that `main` reaches, and gives the statics their first values at its start.
void initialiseStatics(StageProgram& program);

/// Makes a constant of each exponent of `pow` that would be one after inlining, copying functions as needed.
/// FXC inlines everything, and what a negative base gives depends on whether the exponent is then a constant.
void propagateExponents(StageProgram& program);

/// Works out which uniform each use of a texture, sampler or buffer means, copying a function for each set of
/// them that it is called with. Objects remain only as unused `int` fields of structs.
void resolveResources(StageProgram& program, const FixedTextures& fixed);

/// Turns the elements of buffers into words at Direct3D's offsets, and those of writable textures into calls.
void lowerStorage(StageProgram& program);

/// Refuses what only another stage can do. Outside the fragment stage, derivatives become zero.
void applyStageRules(StageProgram& program);

/// Spells out the intrinsics whose results come from how FXC expands them, and texel offsets that are not constant.
void expandIntrinsics(StageProgram& program);

/// Makes a statement of each side effect, and a local of each temporary. An effect is then a whole statement, or the
/// value that a statement declares or assigns; its operands have none.
void hoistSideEffects(StageProgram& program);

/// Drops what no output or effect depends on, down to parameters, resources and vertex attributes. FXC does too, so a
/// texture that only dead code samples does not count against a target's limit.
void removeDeadCode(StageProgram& program);

/// Writes out each call of a header's function that is a short formula. The author's own functions stay.
void inlineHelpers(StageProgram& program);

/// Cuts a long chain of `else if` into parts. Every target nests a chain, and has a limit on depth or indents it.
void splitLongChains(StageProgram& program);

/// Gives each uniform that is written to a private copy, and gathers the uniforms that are read into blocks.
void gatherUniforms(StageProgram& program);

/// Sets each resource's `label`.
void labelResources(std::span<StageProgram> stages);

}  // namespace shaderlab::lower
