// Makes IR nodes and works out their types. It checks nothing: its callers pass operands that fit.
#pragma once

#include <initializer_list>
#include <vector>

#include "compiler/ir/module.h"

namespace shaderlab::ir {

/// Thrown when a module outgrows `limits::kNodes`.
struct TooLarge {
  Span span;
};

/// A texture call's operands by role; null where absent.
struct TextureOperands {
  std::array<const Expr*, kRoleCount> slots = {};
  const Expr*& operator[](Role role) { return slots[static_cast<std::size_t>(role)]; }
  static TextureOperands of(const Expr* call);
};

class Builder {
 public:
  explicit Builder(Module& module) : module(module) {}

  Module& module;
  Span span;  ///< Given to each new node.

  /// A node like `model`, with other operands.
  const Expr* make(Expr model, Exprs operands);
  const Expr* make(Op op, const Type* type, Exprs operands) { return make({.op = op, .type = type}, operands); }
  const Expr* make(Op op, const Type* type, std::initializer_list<const Expr*> operands) {
    return make(op, type, Exprs(operands.begin(), operands.size()));
  }

  const Expr* constant(Scalar scalar, double value, bool literal = false);
  const Expr* integer(std::int64_t value) { return constant(Scalar::Int, static_cast<double>(value)); }
  const Expr* unsignedInteger(std::uint32_t value) { return constant(Scalar::Uint, value); }
  const Expr* real(double value) { return constant(Scalar::Float, value); }
  /// A numeric value with `value` in every component.
  const Expr* filled(const Type* type, double value) { return splat(constant(type->scalar, value), type); }
  const Expr* zero(const Type* type) { return make(Op::Zero, type, {}); }
  const Expr* nothing() { return zero(voidType()); }

  const Expr* use(const Variable* variable);
  const Expr* use(Builtin builtin);
  const Expr* temporary(const Type* type);
  const Expr* field(const Expr* object, std::uint32_t index);
  const Expr* index(const Expr* object, const Expr* position);
  /// See `Type::member`.
  const Expr* member(const Expr* object, std::uint32_t position);
  /// Of a scalar, vector or matrix.
  const Expr* swizzle(const Expr* object, Lanes lanes);
  /// `count` components of a scalar or vector, from `first` on.
  const Expr* lanes(const Expr* object, unsigned first, unsigned count = 1);

  const Expr* convert(const Expr* value, Scalar scalar);
  const Expr* bitcast(const Expr* value, Scalar scalar);
  const Expr* splat(const Expr* scalar, const Type* type);
  const Expr* construct(const Type* type, Exprs parts);
  /// A vector of all the components of scalars and vectors.
  const Expr* join(std::initializer_list<const Expr*> parts);

  const Expr* unary(Op op, const Expr* operand) { return make(op, operand->type, {operand}); }
  const Expr* binary(Op op, const Expr* left, const Expr* right);
  const Expr* select(const Expr* condition, const Expr* whenTrue, const Expr* whenFalse) {
    return make(Op::Select, whenTrue->type, {condition, whenTrue, whenFalse});
  }
  const Expr* assign(const Expr* place, const Expr* value);
  const Expr* call(const Function* function, Exprs arguments);
  const Expr* intrinsic(Intrinsic id, const Type* type, Exprs arguments);
  /// The result has the first argument's type, or none.
  const Expr* intrinsic(Intrinsic id, std::initializer_list<const Expr*> arguments);
  const Expr* texture(TextureCall call, const Type* type, const TextureOperands& operands);

  const Stmt* statement(Stmt stmt);
  const Stmt* evaluate(const Expr* value) { return statement({.kind = StmtKind::Evaluate, .value = value}); }
  const Stmt* declare(const Variable* variable, const Expr* value) {
    return statement({.kind = StmtKind::Declare, .value = value, .variable = variable});
  }
  const Stmt* block(const std::vector<const Stmt*>& children) {
    return statement({.children = module.arena.copy(children)});
  }
  const Stmt* ifThen(const Expr* condition, const std::vector<const Stmt*>& then);
};

/// Steps that come before a value, for when operands must be evaluated once and used many times.
class Sequence {
 public:
  explicit Sequence(Builder& builder) : builder_(builder) {}

  void add(const Expr* step);
  /// Evaluates the value now, into a temporary.
  const Expr* save(const Expr* value);
  /// The value as something that is cheap to repeat: itself, or else a temporary.
  const Expr* bind(const Expr* value);
  /// The same place, with its indices evaluated now.
  const Expr* bindPlace(const Expr* place);
  const Expr* finish(const Expr* value);
  /// A sequence that has no value.
  const Expr* finish() { return finish(builder_.nothing()); }

 private:
  Builder& builder_;
  std::vector<const Expr*> steps_;
};

/// Calls `finish` with the expression's operands, each evaluated once beforehand, so that it may repeat them.
template <class Finish>
const Expr* withBoundOperands(Builder& builder, const Expr* expr, Finish finish) {
  Sequence steps(builder);
  std::vector<const Expr*> operands;
  for (const Expr* operand : expr->operands)
    operands.push_back(expr->writes ? steps.save(operand) : steps.bind(operand));
  return steps.finish(finish(operands));
}

/// Whether the operation picks a part of its first operand.
constexpr bool isAccess(Op op) { return (op >= Op::Field && op <= Op::Elements) || op == Op::Column; }

/// Whether it costs no more to repeat than to save.
bool isCheap(const Expr* expr);

/// Whether the operation itself, not one inside it, changes state other than by an assignment.
bool hasOwnEffect(const Expr* expr);

/// Whether the operand is a place that the operation itself writes.
bool writesOperand(const Expr* expr, std::size_t index);
/// What a chain of accesses starts from.
const Expr* rootOf(const Expr* expr);

}  // namespace shaderlab::ir
