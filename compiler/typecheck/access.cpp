#include "compiler/ir/fold.h"
#include "compiler/support/spelling.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

std::optional<ir::Lanes> parseSwizzle(std::string_view text, unsigned length) {
  const std::string_view letters = std::string_view("xyzw").find(text[0]) != std::string_view::npos ? "xyzw" : "rgba";
  if (text.size() > 4) return std::nullopt;
  ir::Lanes lanes{};
  for (const char letter : text) {
    const std::size_t lane = letters.find(letter);
    if (lane >= length) return std::nullopt;
    lanes.index[lanes.count++] = static_cast<std::uint8_t>(lane);
  }
  return lanes;
}

/// `_m00_m12` counts from zero, and `_11_23` from one.
std::optional<ir::Lanes> parseMatrixSwizzle(std::string_view text, const Type* matrix) {
  const std::string_view prefix = text.starts_with("_m") ? "_m" : "_";
  const char first = prefix.size() == 2 ? '0' : '1';
  ir::Lanes lanes{};
  for (; !text.empty(); text.remove_prefix(prefix.size() + 2)) {
    if (lanes.count == 4 || text.size() < prefix.size() + 2 || !text.starts_with(prefix)) return std::nullopt;
    const auto row = static_cast<unsigned>(text[prefix.size()] - first);
    const auto column = static_cast<unsigned>(text[prefix.size() + 1] - first);
    if (row >= matrix->rows || column >= matrix->columns) return std::nullopt;
    lanes.index[lanes.count++] = row * 4 + column;
  }
  return lanes;
}

const Expr* checkPosition(Context& context, const ast::Expr& expr, const Type* container) {
  const Expr* position = checkNumeric(context, expr);
  if (!position->type->isSingle())
    context.fail(DiagnosticKind::Type, expr.span, "an index must be one number, not `{}`", nameOf(position->type));
  const Scalar scalar = position->type->scalar == Scalar::Uint ? Scalar::Uint : Scalar::Int;
  position = convertImplicitly(context, position, ir::scalarType(scalar), expr.span);
  const std::optional<double> known = ir::foldUniform(position);
  if (!known) return position;
  if (!container->isObject() && (*known < 0 || *known >= container->memberCount())) {
    context.fail(DiagnosticKind::OutOfRange, expr.span, "the index {} is outside `{}`", *known, nameOf(container));
  }
  return context.build.constant(scalar, *known);
}

/// `texture.mips[level][position]` and `texture.sample[index][position]`; null for anything else.
const Expr* checkLevelIndex(Context& context, const ast::Expr& expr) {
  const ast::Expr& inner = *expr.operands[0];
  if (inner.kind != ast::ExprKind::Index || inner.operands[0]->kind != ast::ExprKind::Member) return nullptr;
  const ast::Expr& member = *inner.operands[0];
  if ((member.text != "mips" && member.text != "sample") || member.operands[0]->kind != ast::ExprKind::Name)
    return nullptr;
  const Expr* texture = checkExpression(context, *member.operands[0]);
  if (!texture->type->is(ObjectKind::Texture)) return nullptr;
  const Expr* level = checkPosition(context, *inner.operands[1], texture->type);
  return checkTexelIndex(context, texture, checkNumeric(context, *expr.operands[1]),
                         context.build.convert(level, Scalar::Int));
}

}  // namespace

const Expr* checkMember(Context& context, const ast::Expr& expr) {
  const Expr* object = checkExpression(context, *expr.operands[0]);
  const Type* type = object->type;
  context.build.span = expr.span;
  if (type->isNumeric()) {
    const auto lanes = type->isMatrix() ? parseMatrixSwizzle(expr.text, type) : parseSwizzle(expr.text, type->columns);
    if (!lanes)
      context.fail(DiagnosticKind::NoMember, expr.span, "`{}` has no component `.{}`", nameOf(type), expr.text);
    context.annotate({.type = ir::vectorType(type->scalar, lanes->count), .text = expr.text, .span = expr.span});
    return context.build.swizzle(object, *lanes);
  }
  if (type->isArray() && expr.text == "Length") return context.build.unsignedInteger(type->count);
  if (const Expr* field = findField(context, object, expr.text)) {
    if (context.wantsNames()) {
      context.annotate({.field = &*std::ranges::find(type->fields, expr.text, &ir::Field::name),
                        .type = field->type,
                        .text = expr.text,
                        .span = expr.span});
    }
    return field;
  }
  context.failIfLost(expr.text);
  Suggestion suggestion(expr.text);
  for (const ir::Field& field : type->fields) suggestion.consider(field.name);
  context.fail(DiagnosticKind::NoMember, expr.span, "`{}` has no field `{}`{}", nameOf(type), expr.text,
               suggestion.hint());
}

const Expr* checkIndex(Context& context, const ast::Expr& expr) {
  if (const Expr* texel = checkLevelIndex(context, expr)) return texel;
  const Expr* object = checkExpression(context, *expr.operands[0]);
  const Type* type = object->type;
  if (type->is(ObjectKind::Texture) || type->is(ObjectKind::WritableTexture)) {
    return checkTexelIndex(context, object, checkNumeric(context, *expr.operands[1]), nullptr);
  }
  const bool isBuffer = type->is(ObjectKind::Buffer) || type->is(ObjectKind::WritableBuffer);
  if (!isBuffer && !type->isArray() && !type->isMatrix() && type->kind != ir::TypeKind::Vector) {
    context.fail(DiagnosticKind::Operands, expr.span, "`{}` cannot be indexed", nameOf(type));
  }
  const Expr* position = checkPosition(context, *expr.operands[1], type);
  context.build.span = expr.span;
  if (const Expr* element = indexLayeredArray(context, object, position)) return element;
  ir::Sequence steps(context.build);
  if (position->writes || (object->writes && object->op == Op::Call)) position = steps.save(position);  // FXC's order.
  return steps.finish(context.build.index(object, position));
}

}  // namespace shaderlab::sema
