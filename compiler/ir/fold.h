// Evaluation at compile time. Floating values keep double precision, as they do in FXC.
#pragma once

#include <optional>
#include <vector>

#include "compiler/ir/module.h"

namespace shaderlab::ir {

/// A value's scalars in order, a matrix's row by row.
using Components = std::vector<double>;

/// Nothing where the value is not constant, or would take more than `limits::kFoldingSteps`.
std::optional<Components> fold(const Expr* expr);

/// The value of a constant all of whose components are equal.
std::optional<double> foldUniform(const Expr* expr);

/// By Direct3D's rules: a float clamps to an integer's range, and integers wrap.
double convertScalar(double value, Scalar from, Scalar to);

}  // namespace shaderlab::ir
