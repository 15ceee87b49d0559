// WGSL's own passes, which leave only what it can say. generate.cpp gives their order.
#pragma once

#include "compiler/lower/rewrite.h"

namespace shaderlab::wgsl {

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

/// Each case is a scope of its own, so what one declares and another may use is declared ahead of the switch.
void hoistSwitchVariables(StageProgram& program);

/// Direct3D promises that all threads reach a barrier together, but WGSL wants a proof, which it finds in fewer cases.
/// So a condition that decides whether one is reached goes through the group's memory, unless it is plainly uniform.
void proveBarriersUniform(StageProgram& program);

/// An `out` parameter is a pointer to a whole local that no other argument points to. Any other argument is copied.
void passPointers(StageProgram& program);

/// Computes `CalculateLevelOfDetail` from derivatives, and saves each coordinate that holds a layer.
void lowerTextureCalls(StageProgram& program);

/// Spells out the operators, intrinsics and writes to swizzles that WGSL lacks.
void lowerOperators(StageProgram& program);

/// Gives each uniform a type that WGSL lays out as std140 does the author's, and converts it where it is read.
void padUniforms(StageProgram& program);

/// WGSL evaluates an operation on constants itself, and refuses a result such as an infinity. So each is folded here,
/// or else left to run.
void settleConstants(StageProgram& program);

/// Saves parts of an expression that is nested deeper than WGSL's parsers go.
void splitDeepExpressions(StageProgram& program);

}  // namespace shaderlab::wgsl
