#include "compiler/ir/builder.h"

#include <algorithm>

#include "compiler/ir/fold.h"
#include "compiler/support/limits.h"

namespace shaderlab::ir {
namespace {

/// `(a, b).x` as `(a, b.x)`, so that an access to a place stays a place.
template <class Access>
const Expr* insideSequence(Builder& builder, const Expr* sequence, Access access) {
  Sequence steps(builder);
  for (const Expr* step : sequence->operands.first(sequence->operands.size() - 1)) steps.add(step);
  return steps.finish(access(sequence->operands.back()));
}

}  // namespace

bool isCheap(const Expr* expr) {
  if (expr->op == Op::Constant || expr->op == Op::Zero || expr->op == Op::Variable) return true;
  if (expr->op == Op::Splat) return isCheap((*expr)[0]);
  if (!isAccess(expr->op) || (*expr)[0]->type->isObject()) return false;
  return isCheap((*expr)[0]) && (expr->operands.size() == 1 || (*expr)[1]->operands.empty());
}

TextureOperands TextureOperands::of(const Expr* call) {
  TextureOperands operands;
  for (std::size_t i = 0; i < kRoleCount; ++i) operands.slots[i] = call->operand(static_cast<Role>(i));
  return operands;
}

const Expr* Builder::make(Expr model, Exprs operands) {
  std::uint64_t size = 1;
  for (const Expr* operand : operands) size += operand->size;
  if (++module.nodeCount > limits::kNodes || size > limits::kNodes) throw TooLarge{span};
  model.size = static_cast<std::uint32_t>(size);
  if (model.span.address == 0) model.span = span;
  model.operands = module.arena.copy(operands);
  model.writes = model.op == Op::Assign || hasOwnEffect(&model);
  model.derives =
      model.op == Op::Call || model.op == Op::Texture || (model.op == Op::Intrinsic && isDerivative(model.intrinsic));

  if (model.op != Op::Constant) model.literal = model.op >= Op::Negate && model.op <= Op::ShiftRight;
  for (const Expr* operand : operands) {
    model.writes = model.writes || operand->writes;
    model.derives = model.derives || operand->derives;
    model.literal = model.literal && operand->literal;
  }
  return module.arena.make(model);
}

const Expr* Builder::constant(Scalar scalar, double value, bool literal) {
  Expr expr{.op = Op::Constant, .literal = literal, .type = scalarType(scalar)};
  expr.value = value;
  return make(expr, {});
}

const Expr* Builder::use(const Variable* variable) {
  Expr expr{.op = Op::Variable, .type = variable->type};
  expr.variable = variable;
  return make(expr, {});
}

const Expr* Builder::use(Builtin builtin) {
  const BuiltinInfo& info = infoOf(builtin);
  const Type* type =
      info.isArray ? module.arrayOf(scalarType(info.scalar), info.length) : vectorType(info.scalar, info.length);
  return use(module.addVariable({.name = info.name, .type = type, .storage = Storage::Builtin, .builtin = builtin}));
}

const Expr* Builder::temporary(const Type* type) { return use(module.addVariable({"", type, Storage::Temporary})); }

const Expr* Builder::field(const Expr* object, std::uint32_t index) {
  if (object->op == Op::Sequence) return insideSequence(*this, object, [&](const Expr* e) { return field(e, index); });
  Expr expr{.op = Op::Field, .type = object->type->fields[index].type};
  expr.field = index;
  return make(expr, {&object, 1});
}

const Expr* Builder::index(const Expr* object, const Expr* position) {
  if (object->op == Op::Sequence)
    return insideSequence(*this, object, [&](const Expr* e) { return index(e, position); });
  const Type* type = object->type;
  if (type->isNumeric() && position->op == Op::Constant)
    return member(object, static_cast<std::uint32_t>(position->value));
  return make(Op::Index, type->member(0), {object, position});
}

const Expr* Builder::member(const Expr* object, std::uint32_t position) {
  const Type* type = object->type;
  if (object->op == Op::Zero) return zero(type->member(position));
  if (type->isStruct()) return field(object, position);
  if (type->isArray()) return index(object, integer(position));
  if (!type->isMatrix()) return lanes(object, position);
  Lanes row{{}, type->columns};
  for (std::uint8_t column = 0; column < row.count; ++column) row.index[column] = position * 4 + column;
  const Expr* elements = swizzle(object, row);
  return row.count == 1 ? make(Op::Splat, type->member(0), {elements}) : elements;
}

const Expr* Builder::swizzle(const Expr* object, Lanes lanes) {
  if (object->op == Op::Sequence)
    return insideSequence(*this, object, [&](const Expr* e) { return swizzle(e, lanes); });
  if (object->op == Op::Swizzle || object->op == Op::Elements) {
    for (std::uint8_t i = 0; i < lanes.count; ++i) lanes.index[i] = object->lanes.index[lanes.index[i]];
    object = (*object)[0];
  }
  const Type* type = vectorType(object->type->scalar, lanes.count);
  if (object->op == Op::Splat) return splat((*object)[0], type);
  if (object->type->kind == TypeKind::Scalar) return splat(object, type);
  constexpr std::array<std::uint8_t, 4> kInOrder = {0, 1, 2, 3};
  if (type == object->type && std::equal(kInOrder.begin(), kInOrder.begin() + lanes.count, lanes.index.begin()))
    return object;
  Expr expr{.op = object->type->isMatrix() ? Op::Elements : Op::Swizzle, .type = type};
  expr.lanes = lanes;
  return make(expr, {&object, 1});
}

const Expr* Builder::lanes(const Expr* object, unsigned first, unsigned count) {
  Lanes picked{{}, static_cast<std::uint8_t>(count)};
  for (unsigned i = 0; i < count; ++i) picked.index[i] = first + i;
  return swizzle(object, picked);
}

const Expr* Builder::convert(const Expr* value, Scalar scalar) {
  if (value->type->scalar == scalar) return value;
  const Type* type = withScalar(value->type, scalar);
  if (value->op == Op::Constant)
    return constant(scalar, convertScalar(value->value, value->type->scalar, scalar), value->literal);
  if (value->op == Op::Splat) return splat(convert((*value)[0], scalar), type);
  if (value->op == Op::Sequence) return insideSequence(*this, value, [&](const Expr* e) { return convert(e, scalar); });
  return make(Op::Convert, type, {value});
}

const Expr* Builder::bitcast(const Expr* value, Scalar scalar) {
  if (isFloating(value->type->scalar) == isFloating(scalar)) return convert(value, scalar);
  return make(Op::Bitcast, withScalar(value->type, scalar), {value});
}

const Expr* Builder::splat(const Expr* scalar, const Type* type) {
  return type->kind == TypeKind::Scalar ? scalar : make(Op::Splat, type, {scalar});
}

const Expr* Builder::construct(const Type* type, Exprs parts) {
  if (type->isScalarOrVector() && parts.size() == 1) {
    return type->components == 1 ? splat(lanes(parts[0], 0), type) : parts[0];
  }
  return make(Op::Construct, type, parts);
}

const Expr* Builder::join(std::initializer_list<const Expr*> parts) {
  unsigned length = 0;
  for (const Expr* part : parts) length += part->type->components;
  return construct(vectorType((*parts.begin())->type->scalar, length), {parts.begin(), parts.size()});
}

const Expr* Builder::binary(Op op, const Expr* left, const Expr* right) {
  return make(op, isComparison(op) ? withScalar(left->type, Scalar::Bool) : left->type, {left, right});
}

const Expr* Builder::assign(const Expr* place, const Expr* value) {
  if (place->op == Op::Sequence) return insideSequence(*this, place, [&](const Expr* e) { return assign(e, value); });
  // The row of a matrix that is one column wide.
  if (place->op == Op::Splat) return assign((*place)[0], lanes(value, 0));
  return make(Op::Assign, voidType(), {place, value});
}

const Expr* Builder::call(const Function* function, Exprs arguments) {
  Expr expr{.op = Op::Call, .type = function->result};
  expr.function = function;
  return make(expr, arguments);
}

const Expr* Builder::intrinsic(Intrinsic id, const Type* type, Exprs arguments) {
  Expr expr{.op = Op::Intrinsic, .type = type};
  expr.intrinsic = id;
  return make(expr, arguments);
}

const Expr* Builder::intrinsic(Intrinsic id, std::initializer_list<const Expr*> arguments) {
  const IntrinsicSignature::Result result = signatureOf(id).result;
  const Type* type = result == IntrinsicSignature::Result::Void ? voidType() : (*arguments.begin())->type;
  if (result == IntrinsicSignature::Result::Scalar) type = scalarType(type->scalar);
  return intrinsic(id, type, {arguments.begin(), arguments.size()});
}

const Expr* Builder::texture(TextureCall call, const Type* type, const TextureOperands& operands) {
  std::array<const Expr*, kRoleCount> present = {};
  std::size_t count = 0;
  call.roles = 0;
  for (std::size_t i = 0; i < kRoleCount; ++i) {
    if (operands.slots[i] == nullptr) continue;
    present[count++] = operands.slots[i];
    call.roles |= 1U << i;
  }
  Expr expr{.op = Op::Texture, .type = type};
  expr.texture = call;
  return make(expr, {present.data(), count});
}

const Stmt* Builder::statement(Stmt stmt) {
  if (stmt.span.address == 0) stmt.span = span;
  return module.arena.make(stmt);
}

const Stmt* Builder::ifThen(const Expr* condition, const std::vector<const Stmt*>& then) {
  return statement({.kind = StmtKind::If, .value = condition, .children = module.arena.copy({block(then)})});
}

void Sequence::add(const Expr* step) {
  if (step->op == Op::Sequence) {
    for (const Expr* inner : step->operands) add(inner);
  } else if (step->writes) {
    steps_.push_back(step);
  }
}

const Expr* Sequence::save(const Expr* value) {
  if (value->op == Op::Constant) return value;
  const Expr* temporary = builder_.temporary(value->type);
  if (value->op == Op::Sequence) value = bind(value);
  steps_.push_back(builder_.assign(temporary, value));
  return temporary;
}

const Expr* Sequence::bind(const Expr* value) {
  if (value->op == Op::Sequence) {
    for (const Expr* step : value->operands.first(value->operands.size() - 1)) add(step);
    value = value->operands.back();
  }
  return isCheap(value) ? value : save(value);
}

const Expr* Sequence::bindPlace(const Expr* place) {
  if (place->op == Op::Sequence) {
    for (const Expr* step : place->operands.first(place->operands.size() - 1)) add(step);
    return bindPlace(place->operands.back());
  }
  if (!isAccess(place->op) && place->op != Op::Splat && place->op != Op::BufferWord) return bind(place);
  std::array<const Expr*, 2> operands = {bindPlace((*place)[0])};
  if (place->operands.size() == 2) operands[1] = save((*place)[1]);
  return builder_.make(*place, {operands.data(), place->operands.size()});
}

const Expr* Sequence::finish(const Expr* value) {
  if (value->type->isVoid()) {
    add(value);
    if (steps_.size() == 1 && steps_[0]->type->isVoid()) return steps_[0];
    if (steps_.empty() || !steps_.back()->type->isVoid()) steps_.push_back(builder_.nothing());
  } else if (value->op == Op::Sequence) {
    steps_.insert(steps_.end(), value->operands.begin(), value->operands.end());
  } else {
    steps_.push_back(value);
  }
  return steps_.size() == 1 ? steps_[0] : builder_.make(Op::Sequence, value->type, steps_);
}

bool hasOwnEffect(const Expr* expr) {
  if (expr->op == Op::Intrinsic) return changesState(expr->intrinsic);
  if (expr->op == Op::Texture) return expr->texture.action == ir::TextureAction::Store;
  return expr->op == Op::Call &&
         (expr->function->writes || std::any_of(expr->function->parameters.begin(), expr->function->parameters.end(),
                                                [](const Variable* p) { return p->modifiers.isOutput(); }));
}

bool writesOperand(const Expr* expr, std::size_t index) {
  if (expr->op == Op::Call) return expr->function->parameters[index]->modifiers.isOutput();
  return index == 0 && (expr->op == Op::Assign || (expr->op == Op::Intrinsic && isAtomic(expr->intrinsic)));
}

const Expr* rootOf(const Expr* expr) {
  while (isAccess(expr->op) || expr->op == Op::Sequence || expr->op == Op::Splat) {
    expr = expr->op == Op::Sequence ? expr->operands.back() : (*expr)[0];
  }
  return expr;
}

}  // namespace shaderlab::ir
