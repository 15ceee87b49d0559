// HLSL's conversions between types of different shape, spelt out in IR.
#pragma once

#include "compiler/ir/builder.h"

namespace shaderlab::ir {

/// A value of `type` from the first components of `parts`, each converted. There must be enough of them.
/// Null where an object would become a number, or the reverse.
const Expr* gather(Builder& builder, const Type* type, Exprs parts);

/// What a cast does: a single number fills every component, a matrix keeps its upper left, and anything else
/// gives its first components.
const Expr* reshape(Builder& builder, const Expr* value, const Type* type);

/// A scalar or vector at another length. What it lacks of (0, 0, 0, 1) is filled from that.
const Expr* resize(Builder& builder, const Expr* value, unsigned length);

/// The constant of `type` that has these components.
const Expr* constantOf(Builder& builder, const Type* type, std::span<const double> components);

}  // namespace shaderlab::ir
