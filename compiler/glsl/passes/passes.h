// GLSL's own passes, which leave only what it can say and what glslang and SPIRV-Cross translate rightly.
// generate.cpp gives their order.
#pragma once

#include "compiler/lower/rewrite.h"

namespace shaderlab::glsl {

using ir::Expr;
using ir::Exprs;
using ir::Op;
using ir::Scalar;
using ir::Stmt;
using ir::StmtKind;
using ir::Type;
using ir::Variable;
using lower::StageProgram;
using lower::Statements;

/// Moves the fields of inner structs outwards until none are nested deeper than WebGL allows.
void flattenDeepStructs(StageProgram& program);

bool indexesInputs(const StageProgram& program);
/// FXC takes an array that is filled from inputs for their registers, and can fail to declare those. A cast
/// there and back makes it keep a copy.
void detachIndexedInputs(StageProgram& program);

bool gathersComparisons(const StageProgram& program);
/// Makes four comparisons of each `GatherCmp`, one at the centre of each texel.
void expandComparingGathers(StageProgram& program);

/// GLSL can name the level of a comparison only for a flat texture. No slope also means level 0.
void lowerShadowLevels(StageProgram& program);

bool passesPaddedUniforms(const StageProgram& program);
/// In a block, an array's scalars and pairs are padded to four. SPIRV-Cross's MSL unpads them only where they are
/// operands of arithmetic or are stored, so each other use gets a copy.
void copyPaddedUniforms(StageProgram& program);

/// Spells out the operators and intrinsics whose meaning in GLSL differs.
void lowerOperators(StageProgram& program, bool reducedPrecision);

/// Leaves as a loop's step only what can stand in the head of a `for`.
void lowerLoopSteps(StageProgram& program);

/// glslang drops what follows a `discard`, but in Direct3D and Metal the stage runs on, and needs its `break` or
/// `return`. So each that does not end a plain `if` becomes a call.
void wrapDiscards(StageProgram& program);

/// Refuses a stage that SPIR-V cannot hold, or that the back end would take minutes over. Returns how many branches,
/// loops and labels it has.
std::size_t enforceSizeLimits(const StageProgram& program);

}  // namespace shaderlab::glsl
