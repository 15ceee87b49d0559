// The passes of lowering. lower.cpp gives their order.
#pragma once

#include "compiler/ir/walk.h"
#include "compiler/lower/lower.h"

namespace shaderlab::lower {

using ir::Expr;
using ir::Exprs;
using ir::Op;
using ir::Scalar;
using ir::Stmt;
using ir::Type;
using ir::Variable;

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

/// Leaves on matrices only `Column`, `Columns`, and the products, transposes and determinants that GLSL has.
void lowerMatrices(StageProgram& program);

/// Removes the texture calls that GLSL lacks in this stage or with these operands.
void lowerTextures(StageProgram& program);

/// Spells out the operators and intrinsics whose meaning in GLSL differs.
void lowerOperators(StageProgram& program, const LoweringOptions& options);

/// Moves a loop condition that changes state into the loop's body, as SPIRV-Cross can fail on it otherwise.
void lowerLoops(StageProgram& program);

/// Drops what no output or effect depends on, down to parameters, resources and vertex attributes. FXC does too, so a
/// texture that only dead code samples does not count against a target's limit.
void removeDeadCode(StageProgram& program);

/// Gives each uniform that is written to a private copy, and gathers the uniforms that are read into blocks.
void gatherUniforms(StageProgram& program);

/// Refuses a stage that SPIR-V cannot hold, or that the back end would take minutes over. Counts its branches.
void enforceSizeLimits(StageProgram& program);

template <class Rewrite>
void rewriteExpressions(StageProgram& program, ir::Builder& builder, Rewrite&& rewrite) {
  for (Constant& constant : program.constants) constant.value = rewrite(constant.value);
  for (ir::Function* function : program.functions) function->body = ir::mapExprs(builder, function->body, rewrite);
}

/// Applies `rewrite` to every expression, operands first.
template <class Rewrite>
void rewriteBottomUp(StageProgram& program, ir::Builder& builder, Rewrite&& rewrite) {
  struct Recurse {
    ir::Builder& builder;
    Rewrite& rewrite;
    const Expr* operator()(const Expr* expr) const { return rewrite(ir::mapOperands(builder, expr, *this)); }
  };
  rewriteExpressions(program, builder, Recurse{builder, rewrite});
}

/// Adds statements at the start of `main`.
void prependToMain(StageProgram& program, std::vector<const Stmt*> statements);

}  // namespace shaderlab::lower
