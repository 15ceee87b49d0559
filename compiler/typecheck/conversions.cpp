#include <algorithm>

#include "compiler/ir/reshape.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

bool isLine(const Type* type) { return type->rows == 1 || type->columns == 1; }
bool contains(const Type* outer, const Type* inner) {
  return outer->rows >= inner->rows && outer->columns >= inner->columns;
}

void listLeaves(const Type* type, std::vector<const Type*>& leaves) {
  if (type->isNumeric()) {
    leaves.insert(leaves.end(), type->components, ir::scalarType(stored(type->scalar)));
  } else if (type->isObject()) {
    leaves.push_back(type);
  } else {
    for (std::uint32_t i = 0; type->components > 0 && i < type->memberCount(); ++i) listLeaves(type->member(i), leaves);
  }
}

bool haveSameLeaves(Context& context, const Type* a, const Type* b) {
  if (a->components != b->components) return false;
  const auto [known, isNew] = context.sameLeaves.try_emplace({a, b});
  if (!isNew) return known->second;
  context.charge(a->components + a->empties + b->empties, context.build.span);
  std::vector<const Type*> left, right;
  listLeaves(a, left);
  listLeaves(b, right);
  known->second = left == right;
  return known->second;
}

bool objectsMatch(Context& context, const Type* from, const Type* to) {
  // A bare `sampler` is Direct3D 9's sampler of any shape.
  const auto isBare = [](const Type* a, const Type* b) {
    return a->is(ObjectKind::Sampler) && b->is(ObjectKind::CombinedSampler);
  };
  if (isBare(from, to) || isBare(to, from)) return true;
  if (from->name != to->name) return false;
  if (from->is(ObjectKind::Texture)) return stored(from->element->scalar) == stored(to->element->scalar);
  return haveSameLeaves(context, from->element, to->element);
}

bool convertsExplicitly(Context& context, const Type* from, const Type* to) {
  if (convertsImplicitly(context, from, to)) return true;
  if (from->isVoid() || to->isVoid() || from->isObject() || to->isObject()) return false;
  if (from->isSingle()) return true;
  if (from->isMatrix() && to->isMatrix()) return false;
  if (from->components == to->components) return true;
  return from->components > to->components && to->rows == 1 && isLine(from);
}

[[noreturn]] void failToConvert(Context& context, const Type* from, const Type* to, Span span) {
  context.fail(
      DiagnosticKind::Conversion, span, "cannot convert `{}` to `{}`{}", nameOf(from), nameOf(to),
      !convertsImplicitly(context, from, to) && convertsExplicitly(context, from, to) ? " without a cast" : "");
}

const Expr* convert(Context& context, const Expr* value, const Type* type, Span span, bool allowed) {
  const Expr* result = allowed ? reshape(context.build, value, type) : nullptr;
  if (result == nullptr) failToConvert(context, value->type, type, span);
  return result;
}

}  // namespace

bool convertsImplicitly(Context& context, const Type* from, const Type* to) {
  if (from == to) return !from->isVoid();
  if (from->isObject() || to->isObject()) return from->isObject() && to->isObject() && objectsMatch(context, from, to);
  if (!from->isNumeric() || !to->isNumeric()) {
    return from->kind > ir::TypeKind::Matrix && to->kind > ir::TypeKind::Matrix && haveSameLeaves(context, from, to);
  }
  if (from->isSingle() || to->isSingle()) return true;
  if (from->isMatrix() == to->isMatrix()) return contains(from, to);
  return from->components == to->components || (from->components > to->components && isLine(from) && to->rows == 1);
}

const Expr* convertImplicitly(Context& context, const Expr* value, const Type* type, Span span) {
  context.annotate(value->type, type, span);
  return convert(context, value, type, span, convertsImplicitly(context, value->type, type));
}

const Expr* convertExplicitly(Context& context, const Expr* value, const Type* type, Span span) {
  return convert(context, value, type, span, convertsExplicitly(context, value->type, type));
}

const Expr* assemble(Context& context, const Type* type, Exprs parts, Span span) {
  std::size_t components = 0;
  for (const Expr* part : parts) {
    if (part->type->isVoid()) context.fail(DiagnosticKind::Type, part->span, "this expression has no value");
    components += part->type->components;
  }
  if (components != type->components) {
    context.fail(DiagnosticKind::Initializer, span, "`{}` has {} component{}, but {} {} given", nameOf(type),
                 type->components, type->components == 1 ? "" : "s", components, components == 1 ? "is" : "are");
  }
  context.build.span = span;
  const Expr* value = gather(context.build, type, parts);
  if (value == nullptr)
    context.fail(DiagnosticKind::Initializer, span, "these values do not match the textures and numbers in `{}`",
                 nameOf(type));
  return value->literal && value->op == Op::Constant ? context.build.constant(type->scalar, value->value) : value;
}

const Type* commonShape(const Type* a, const Type* b) {
  if (a->isSingle() || b->isSingle()) return b->isSingle() && (!a->isSingle() || a->kind >= b->kind) ? a : b;
  if (a->isMatrix() == b->isMatrix()) return contains(b, a) ? a : contains(a, b) ? b : nullptr;
  if (a->components != b->components && !(isLine(a) && isLine(b))) return nullptr;
  return a->components <= b->components ? a : b;
}

Scalar commonScalar(Exprs values) {
  Scalar typed = Scalar::Bool;
  Scalar literal = Scalar::Bool;
  for (const Expr* value : values) {
    Scalar& widest = value->literal ? literal : typed;
    widest = std::max(widest, value->type->scalar);
  }
  return isFloating(typed) ? typed : std::max(typed, literal);
}

void storeResult(Context& context, ir::Sequence& steps, const Expr* place, const Expr* value) {
  requireWritable(context, place, place->span);
  steps.add(context.build.assign(place, convertImplicitly(context, value, place->type, place->span)));
}

}  // namespace shaderlab::sema
