#include <algorithm>

#include "compiler/glsl/intrinsics.h"
#include "compiler/glsl/passes/passes.h"
#include "compiler/ir/fold.h"

namespace shaderlab::glsl {
namespace {

using ir::Builder;
using ir::Intrinsic;

const Expr* lowerIntegerDot(Builder& build, const Expr* expr) {
  ir::Sequence steps(build);
  const Expr* products = steps.bind(build.binary(Op::Multiply, (*expr)[0], (*expr)[1]));
  const Expr* sum = build.lanes(products, 0);
  for (unsigned i = 1; i < products->type->components; ++i) sum = build.binary(Op::Add, sum, build.lanes(products, i));
  return steps.finish(sum);
}

const Expr* lowerIntrinsic(Builder& build, const Expr* expr) {
  const Intrinsic id = expr->intrinsic;
  if (id == Intrinsic::Dot && !isFloating(expr->type->scalar)) return lowerIntegerDot(build, expr);
  if (ir::signatureOf(id).shape == ir::IntrinsicSignature::Shape::Scalars && !expr->type->isSingle())
    return lower::scalarByScalar(build, expr);
  return formOf(id).repeatsArguments() ? lower::evaluatingAllOperands(build, expr) : expr;
}

/// GLSL's `%` is undefined for negative integers, and HLSL's has the dividend's sign.
const Expr* lowerRemainder(Builder& build, const Expr* expr) {
  if (expr->type->scalar == Scalar::Uint) return expr;
  return withBoundOperands(build, expr, [&](Exprs v) {
    if (isFloating(expr->type->scalar)) return build.intrinsic(Intrinsic::Fmod, {v[0], v[1]});
    return build.binary(Op::Subtract, v[0], build.binary(Op::Multiply, v[1], build.binary(Op::Divide, v[0], v[1])));
  });
}

/// Direct3D uses five bits of the count.
const Expr* lowerShift(Builder& build, const Expr* expr) {
  const std::optional<double> count = ir::foldUniform((*expr)[1]);
  if (count && *count >= 0 && *count < 32) return expr;
  return build.binary(expr->op, (*expr)[0], build.binary(Op::BitAnd, (*expr)[1], build.filled(expr->type, 31)));
}

const Expr* lowerConversion(Builder& build, const Expr* expr, bool reducedPrecision) {
  const Expr* value = (*expr)[0];
  if (expr->type->scalar == Scalar::Uint && isFloating(value->type->scalar)) {
    // A negative float gives 0, where GLSL says nothing.
    return build.make(*expr, std::array{build.intrinsic(Intrinsic::Max, {value, build.zero(value->type)})});
  }
  if (!reducedPrecision || value->type->scalar != Scalar::Half || expr->type->scalar != Scalar::Float) return expr;
  // In GLSL only a variable can raise a value's precision.
  ir::Sequence steps(build);
  return steps.finish(steps.save(expr));
}

/// glslang stores to a swizzle one component at a time. Nothing else sees a local, so it can be written whole.
const Expr* lowerAssignment(Builder& build, const Expr* expr) {
  const Expr* place = (*expr)[0];
  const Expr* value = (*expr)[1];
  if (place->op != Op::Swizzle || place->lanes.count == 1 || place->writes || value->writes) return expr;
  const Expr* whole = (*place)[0];
  const unsigned first = place->lanes.index[0], end = first + place->lanes.count, length = whole->type->components;
  for (unsigned i = first; i < end; ++i) {
    if (place->lanes.index[i - first] != i) return expr;
  }
  if (rootOf(whole)->op != Op::Variable || rootOf(whole)->variable->storage > ir::Storage::Parameter) return expr;
  std::vector<const Expr*> parts = {value};
  if (first > 0) parts.insert(parts.begin(), build.lanes(whole, 0, first));
  if (end < length) parts.push_back(build.lanes(whole, end, length - end));
  return build.assign(whole, build.construct(whole->type, parts));
}

/// GLSL's `&&`, `||` and `?:` skip an operand, and take no vectors. So all become `mix`, which takes its operands
/// in the opposite order, and no aggregates.
const Expr* lowerLogic(Builder& build, const Expr* expr) {
  if (expr->op != Op::Select) {
    const bool isAnd = expr->op == Op::And;
    const Expr* decided = build.filled(expr->type, isAnd ? 0 : 1);
    expr = build.select((*expr)[0], isAnd ? (*expr)[1] : decided, isAnd ? decided : (*expr)[1]);
  }
  if (!expr->type->isScalarOrVector()) {
    // glslang mistypes a choice between aggregates that lie in a block, so they are copied out first.
    ir::Sequence steps(build);
    const std::array operands = {steps.save((*expr)[0]), steps.save((*expr)[1]), steps.save((*expr)[2])};
    return steps.finish(build.make(*expr, operands));
  }
  // A driver may still make a branch of it, in which a derivative would be undefined.
  const bool mustRunFirst = expr->writes || (*expr)[1]->derives || (*expr)[2]->derives;
  return mustRunFirst ? lower::evaluatingAllOperands(build, expr) : expr;
}

}  // namespace

void lowerOperators(StageProgram& program, bool reducedPrecision) {
  Builder build(*program.module);
  rewriteBottomUp(program, build, [&](const Expr* expr) {
    switch (expr->op) {
      case Op::Intrinsic: return lowerIntrinsic(build, expr);

      case Op::Assign: return lowerAssignment(build, expr);
      case Op::Divide: return lower::withoutDivisionByZero(build, expr);
      case Op::Remainder: return lowerRemainder(build, expr);
      case Op::ShiftLeft:
      case Op::ShiftRight: return lowerShift(build, expr);
      case Op::Convert: return lowerConversion(build, expr, reducedPrecision);
      case Op::And:
      case Op::Or:
      case Op::Select: return lowerLogic(build, expr);
      default: return expr;
    }
  });
}

}  // namespace shaderlab::glsl
