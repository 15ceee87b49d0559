// Matrices for targets that keep them as columns, where HLSL reaches them by rows.
#pragma once

#include "compiler/lower/program.h"

namespace shaderlab::lower {

/// Such a target's matrices are of floats and at least 2 by 2. Any other is an array of its columns, or just the one.
inline bool isNativeMatrix(const ir::Type* type) {
  return isFloating(type->scalar) && type->rows > 1 && type->columns > 1;
}

/// The element of what the target has as an array; else null.
inline const ir::Type* arrayElementOf(const ir::Type* type) {
  if (type->isArray()) return type->element;
  const bool isColumns = type->isMatrix() && !isNativeMatrix(type) && type->columns > 1;
  return isColumns ? ir::vectorType(type->scalar, type->rows) : nullptr;
}

inline std::uint32_t arrayLengthOf(const ir::Type* type) { return type->isArray() ? type->count : type->columns; }

/// Whether the operation is nothing on a target that has no `half`, and no vectors or matrices of one.
bool isItsOperand(const ir::Expr* expr);

/// Leaves on matrices only `Column`, `Columns`, and the products, transposes, determinants and truncations of native
/// ones.
void lowerMatrices(StageProgram& program);

}  // namespace shaderlab::lower
