#include <algorithm>

#include "compiler/ir/fold.h"
#include "compiler/ir/reshape.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

Op operationOf(Tok token) {
  switch (token) {
    case Tok::Plus: return Op::Add;
    case Tok::Minus: return Op::Subtract;
    case Tok::Star: return Op::Multiply;
    case Tok::Slash: return Op::Divide;
    case Tok::Percent: return Op::Remainder;
    case Tok::And: return Op::BitAnd;
    case Tok::Or: return Op::BitOr;
    case Tok::Xor: return Op::BitXor;
    case Tok::ShiftLeft: return Op::ShiftLeft;
    case Tok::ShiftRight: return Op::ShiftRight;
    case Tok::AndAnd: return Op::And;
    case Tok::OrOr: return Op::Or;
    case Tok::Less: return Op::Less;
    case Tok::LessEqual: return Op::LessEqual;
    case Tok::Greater: return Op::Greater;
    case Tok::GreaterEqual: return Op::GreaterEqual;
    case Tok::Equal: return Op::Equal;
    default: return Op::NotEqual;
  }
}

Scalar operandScalar(Op op, const Expr* left, const Expr* right) {
  if (op == Op::And || op == Op::Or) return Scalar::Bool;
  const std::array operands = {left, right};
  const Scalar scalar = op == Op::ShiftLeft || op == Op::ShiftRight ? left->type->scalar : commonScalar(operands);
  return op == Op::Equal || op == Op::NotEqual ? scalar : std::max(scalar, Scalar::Int);
}

const Expr* checkPlace(Context& context, const ast::Expr& expr) {
  const Expr* place = checkExpression(context, expr);
  requireWritable(context, place, expr.span);
  return place;
}

}  // namespace

const Expr* checkBinary(Context& context, Tok token, const Expr* left, const Expr* right, Span span) {
  const Op op = operationOf(token);
  const Type* shape = commonShape(left->type, right->type);
  if (shape == nullptr) {
    const bool meantProduct = op == Op::Multiply && (left->type->isMatrix() || right->type->isMatrix());
    context.fail(DiagnosticKind::Operands, span, "`{}` cannot take `{}` and `{}`{}", spellingOf(token),
                 nameOf(left->type), nameOf(right->type), meantProduct ? "; did you mean `mul`?" : "");
  }
  if (op >= Op::BitAnd && op <= Op::ShiftRight && (isFloating(left->type->scalar) || isFloating(right->type->scalar))) {
    context.fail(DiagnosticKind::Operands, span, "`{}` needs integers, not `{}` and `{}`", spellingOf(token),
                 nameOf(left->type), nameOf(right->type));
  }
  const Type* type = withScalar(shape, operandScalar(op, left, right));
  context.annotate(left->type, type, span);
  context.annotate(right->type, type, span);
  context.build.span = span;
  left = reshape(context.build, left, type);
  right = reshape(context.build, right, type);
  if ((op == Op::Divide || op == Op::Remainder) && isInteger(type->scalar) && ir::foldUniform(right) == 0.0) {
    context.fail(DiagnosticKind::DivisionByZero, span, "this divides an integer by zero");
  }
  return context.build.binary(op, left, right);
}

const Expr* checkPrefix(Context& context, const ast::Expr& expr) {
  if (expr.op == Tok::Increment || expr.op == Tok::Decrement) return checkIncrement(context, expr, true);
  ir::Builder& build = context.build;
  const Expr* value = checkNumeric(context, *expr.operands[0]);
  if (expr.op == Tok::Bang) return build.unary(Op::Not, build.convert(value, Scalar::Bool));
  value = build.convert(value, std::max(value->type->scalar, Scalar::Int));
  if (expr.op == Tok::Plus) return value;
  if (expr.op == Tok::Tilde) {
    if (isFloating(value->type->scalar))
      context.fail(DiagnosticKind::Operands, expr.span, "`~` needs an integer, not `{}`", nameOf(value->type));
    return build.unary(Op::Complement, value);
  }
  if (value->op == Op::Constant && isFloating(value->type->scalar))
    return build.constant(value->type->scalar, -value->value, value->literal);
  if (value->op == Op::Constant && value->literal) {
    return build.constant(Scalar::Int, convertScalar(-value->value, Scalar::Uint, Scalar::Int), true);
  }
  return build.unary(Op::Negate, value);
}

const Expr* checkAssignment(Context& context, const ast::Expr& expr, bool valueIsUsed) {
  const bool compound = expr.op != Tok::Assign;
  const Expr* place = checkPlace(context, *expr.operands[0]);
  const Expr* value = compound ? checkNumeric(context, *expr.operands[1]) : checkExpression(context, *expr.operands[1]);
  context.build.span = expr.span;
  ir::Sequence steps(context.build);
  if (place->writes) place = steps.bindPlace(place);
  if (compound) {
    if (!place->type->isNumeric())
      context.fail(DiagnosticKind::Operands, expr.span, "`{}` cannot take `{}`", expr.text, nameOf(place->type));
    if (value->writes) value = steps.save(value);  // The place is read after the right side has run.
    value = checkBinary(context, expr.op, place, value, expr.span);
  }
  value = convertImplicitly(context, value, place->type, expr.operands[1]->span);
  if (valueIsUsed) value = steps.save(value);
  steps.add(context.build.assign(place, value));
  return valueIsUsed ? steps.finish(value) : steps.finish();
}

const Expr* checkIncrement(Context& context, const ast::Expr& expr, bool valueIsUsed) {
  ir::Builder& build = context.build;
  const Expr* place = checkPlace(context, *expr.operands[0]);
  if (!place->type->isNumeric())
    context.fail(DiagnosticKind::Operands, expr.span, "`{}` cannot take `{}`", expr.text, nameOf(place->type));
  ir::Sequence steps(build);
  if (place->writes) place = steps.bindPlace(place);
  const bool givesOld = valueIsUsed && expr.kind == ast::ExprKind::Postfix;
  const Expr* before = givesOld ? steps.save(place) : place;
  const Tok op = expr.op == Tok::Increment ? Tok::Plus : Tok::Minus;
  const Expr* after =
      reshape(build, checkBinary(context, op, before, build.constant(Scalar::Int, 1, true), expr.span), place->type);
  if (valueIsUsed && !givesOld) after = steps.save(after);
  steps.add(build.assign(place, after));
  return valueIsUsed ? steps.finish(givesOld ? before : after) : steps.finish();
}

const Expr* checkConditional(Context& context, const ast::Expr& expr) {
  ir::Builder& build = context.build;
  const Expr* condition = checkNumeric(context, *expr.operands[0]);
  const std::vector<const Expr*> arms = checkAll(context, expr.operands.subspan(1));
  const bool numeric = arms[0]->type->isNumeric() && arms[1]->type->isNumeric();
  const Type* type = numeric ? commonShape(arms[0]->type, arms[1]->type) : arms[0]->type;
  if (type == nullptr || type->isVoid() || (!numeric && !convertsImplicitly(context, arms[1]->type, type))) {
    context.fail(DiagnosticKind::Operands, expr.span, "`?:` cannot choose between `{}` and `{}`", nameOf(arms[0]->type),
                 nameOf(arms[1]->type));
  }
  const Type* mask = ir::scalarType(Scalar::Bool);
  if (!condition->type->isSingle()) {
    if (type->isSingle()) type = condition->type;
    if (!numeric || condition->type->rows != type->rows || condition->type->columns < type->columns) {
      context.fail(DiagnosticKind::Operands, expr.span, "the condition is `{}`, but the values are `{}`",
                   nameOf(condition->type), nameOf(type));
    }
    mask = withScalar(type, Scalar::Bool);
  }
  if (numeric) type = withScalar(type, commonScalar(arms));
  build.span = expr.span;
  return build.select(reshape(build, condition, mask), reshape(build, arms[0], type), reshape(build, arms[1], type));
}

}  // namespace shaderlab::sema
