#include "compiler/ir/reshape.h"

#include <algorithm>

namespace shaderlab::ir {
namespace {

/// Takes values off a list of parts. A part is split only where it does not fit whole.
class Gatherer {
 public:
  Gatherer(Builder& builder, Sequence& steps, Exprs parts) : builder_(builder), steps_(steps) {
    // Splitting evaluates a part ahead of those before it.
    const bool ordered =
        parts.size() > 1 && std::any_of(parts.begin(), parts.end(), [](const Expr* e) { return e->writes; });
    for (const Expr* part : parts) pending_.push_back(ordered ? steps.save(part) : part);
    std::reverse(pending_.begin(), pending_.end());
  }

  bool mismatched() const { return mismatched_; }

  const Expr* take(const Type* type) {
    if (type->components == 0) return builder_.zero(type);
    if (type->isScalarOrVector()) return takeVector(type);
    while (next()->type != type && !next()->type->isObject() &&
           (type->isObject() ? !next()->type->isNumeric() : next()->type->components > type->components)) {
      split();
    }
    if (next()->type == type || (type->isObject() && next()->type->isObject())) return pop();
    if (type->isObject()) return mismatch(type);
    std::vector<const Expr*> members;
    for (std::uint32_t i = 0; i < type->memberCount(); ++i) members.push_back(take(type->member(i)));
    return builder_.construct(type, members);
  }

 private:
  const Expr* next() {
    while (pending_.back()->type->components == 0) pending_.pop_back();
    return pending_.back();
  }

  const Expr* pop() {
    const Expr* part = next();
    pending_.pop_back();
    return part;
  }

  const Expr* mismatch(const Type* type) {
    mismatched_ = true;
    return builder_.zero(type);
  }

  void split() {
    const Expr* part = steps_.bind(pop());
    for (std::uint32_t i = part->type->memberCount(); i-- > 0;) pending_.push_back(builder_.member(part, i));
  }

  const Expr* takeVector(const Type* type) {
    std::vector<const Expr*> parts;
    for (std::uint32_t missing = type->components; missing > 0;) {
      if (next()->type->isObject()) return mismatch(type);
      if (next()->type->isScalarOrVector() && next()->type->components <= missing) {
        missing -= next()->type->components;
        parts.push_back(builder_.convert(pop(), type->scalar));
      } else {
        split();
      }
    }
    return builder_.construct(type, parts);
  }

  Builder& builder_;
  Sequence& steps_;
  std::vector<const Expr*> pending_;  ///< The next is last.
  bool mismatched_ = false;
};

const Expr* fill(Builder& builder, const Expr* scalar, const Type* type) {
  if (type->isNumeric()) return builder.splat(builder.convert(scalar, type->scalar), type);
  if (type->isObject() || type->components == 0 || (scalar->op == Op::Constant && scalar->value == 0)) {
    return builder.zero(type);
  }
  std::vector<const Expr*> members;
  for (std::uint32_t i = 0; i < type->memberCount(); ++i) members.push_back(fill(builder, scalar, type->member(i)));
  return builder.construct(type, members);
}

}  // namespace

const Expr* gather(Builder& builder, const Type* type, Exprs parts) {
  Sequence steps(builder);
  Gatherer gatherer(builder, steps, parts);
  const Expr* value = gatherer.take(type);
  return gatherer.mismatched() ? nullptr : steps.finish(value);
}

const Expr* reshape(Builder& builder, const Expr* value, const Type* type) {
  const Type* from = value->type;
  if (from == type || (from->isObject() && type->isObject())) return value;
  if (from->isNumeric() && (from->isSingle() || type->isSingle())) {
    const Expr* scalar = builder.lanes(value, 0);
    if (type->isNumeric()) return fill(builder, scalar, type);
    Sequence steps(builder);
    return steps.finish(fill(builder, steps.bind(scalar), type));
  }
  if (from->isMatrix() && type->isMatrix() && from->rows >= type->rows && from->columns >= type->columns) {
    return builder.make(Op::Convert, type, {value});
  }
  if (from->isScalarOrVector() && type->isScalarOrVector()) {
    return builder.convert(builder.lanes(value, 0, type->columns), type->scalar);
  }
  return gather(builder, type, {&value, 1});
}

const Expr* resize(Builder& builder, const Expr* value, unsigned length) {
  const unsigned have = value->type->components;
  if (have >= length) return builder.lanes(value, 0, length);
  std::vector<const Expr*> parts = {value};
  for (unsigned i = have; i < length; ++i) parts.push_back(builder.constant(value->type->scalar, i == 3));
  return builder.construct(vectorType(value->type->scalar, length), parts);
}

const Expr* constantOf(Builder& builder, const Type* type, std::span<const double> components) {
  if (type->kind == TypeKind::Scalar) return builder.constant(type->scalar, components[0]);
  if (type->components == 0) return builder.zero(type);
  std::vector<const Expr*> members;
  for (std::uint32_t i = 0; i < type->memberCount(); ++i) {
    members.push_back(constantOf(builder, type->member(i), components));
    components = components.subspan(type->member(i)->components);
  }
  return builder.construct(type, members);
}

}  // namespace shaderlab::ir
