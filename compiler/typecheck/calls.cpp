#include <algorithm>
#include <limits>
#include <utility>

#include "compiler/ir/reshape.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

using Overloads = std::vector<ir::Function*>;
using Cost = std::uint64_t;

// Each kind of conversion outweighs any number of the kinds before it.
constexpr Cost kLiteralToHalf = 1;
constexpr Cost kWidening = 1ULL << 6;
constexpr Cost kNarrowing = 1ULL << 12;
constexpr Cost kSignChange = 1ULL << 18;
constexpr Cost kToFloating = 1ULL << 24;
constexpr Cost kToInteger = 1ULL << 30;
constexpr Cost kRearrangement = 1ULL << 36;
constexpr Cost kSplat = 1ULL << 42;
constexpr Cost kTruncation = 1ULL << 48;
constexpr Cost kImpossible = std::numeric_limits<Cost>::max();

Cost scalarCost(Scalar from, Scalar to, bool literal) {
  if (from == to || (literal && isInteger(from) && isInteger(to))) return 0;
  if (isFloating(from) && isFloating(to)) return to > from ? kWidening : literal ? kLiteralToHalf : kNarrowing;
  if (isFloating(to)) return kToFloating + (to != Scalar::Float);
  if (isFloating(from) || to == Scalar::Bool) return kToInteger + (to == Scalar::Bool);
  return kSignChange + (from == Scalar::Bool && to == Scalar::Uint);
}

Cost conversionCost(Context& context, const Type* from, const Type* to, bool literal) {
  if (!convertsImplicitly(context, from, to)) return kImpossible;
  if (!from->isNumeric()) return from == to ? 0 : from->isStruct() ? kRearrangement : kWidening;
  const Cost scalar = scalarCost(from->scalar, to->scalar, literal);
  if (from->components > to->components)
    return scalar + kTruncation + kRearrangement * (from->components - to->components);
  if (from->components < to->components) return scalar + kSplat;
  return scalar + (from->isMatrix() != to->isMatrix() && !from->isSingle() ? kRearrangement : 0);
}

Cost callCost(Context& context, const ir::Function& function, Exprs arguments) {
  const std::vector<const ir::Variable*>& parameters = function.parameters;
  if (arguments.size() > parameters.size()) return kImpossible;
  Cost total = 0;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    Cost cost = parameters[i]->initializer != nullptr ? 0 : kImpossible;
    if (i < arguments.size()) {
      cost = conversionCost(context, arguments[i]->type, parameters[i]->type, arguments[i]->literal);
      if (cost == kImpossible && !parameters[i]->modifiers.isInput())
        cost = conversionCost(context, parameters[i]->type, arguments[i]->type, false);
    }
    if (cost == kImpossible) return kImpossible;
    total += cost;
  }
  return total;
}

struct Choice {
  const ir::Function* function = nullptr;
  Cost cost = kImpossible;
  bool ambiguous = false;
};

Choice choose(Context& context, const Overloads& overloads, Exprs arguments, const ir::Function* excluded) {
  Choice best;
  for (const ir::Function* candidate : overloads) {
    const Cost cost = candidate == excluded ? kImpossible : callCost(context, *candidate, arguments);
    if (cost < best.cost) {
      best = {candidate, cost};
    } else if (cost == best.cost) {
      best.ambiguous = true;
    }
  }
  return best;
}

template <class Values>
std::string listTypes(const Values& values) {
  std::string text;
  for (const auto* value : values) text += (text.empty() ? "" : ", ") + nameOf(value->type);
  return text;
}

[[noreturn]] void failToChoose(Context& context, const ast::Expr& expr, const Overloads& overloads, Exprs arguments,
                               bool ambiguous) {
  constexpr std::size_t kMostCandidates = 6;
  if (overloads.empty()) throw Failure{};
  context.failIfLost(expr.text);
  if (ambiguous) {
    context.reporter.error(DiagnosticKind::AmbiguousCall, expr.span, "the call `{}({})` is ambiguous; cast an argument",
                           expr.text, listTypes(arguments));
  } else {
    context.reporter.error(DiagnosticKind::NoOverload, expr.span, "no `{}` takes ({})", expr.text,
                           listTypes(arguments));
  }
  for (const ir::Function* candidate : std::span(overloads).first(std::min(overloads.size(), kMostCandidates))) {
    context.reporter.note(candidate->span, fmt::format("this one takes ({})", listTypes(candidate->parameters)));
  }
  throw Failure{};
}

/// Whether a callee can write straight to the place.
bool isPlainPlace(const Expr* place) {
  for (; isAccess(place->op); place = (*place)[0]) {
    const Type* from = (*place)[0]->type;
    if (from->isMatrix() || from->isObject() || (place->op == Op::Index && from->isNumeric())) return false;
  }
  return place->op == Op::Variable;
}

/// Makes the call a step, so that others can follow it, and returns what stands for its result.
const Expr* runNow(ir::Builder& build, ir::Sequence& steps, const Expr* call) {
  if (!call->type->isVoid()) return steps.save(call);
  steps.add(call);
  return build.nothing();
}

/// Copying in and out with conversions, as the steps before and after the call.
class Arguments {
 public:
  Arguments(Context& context, Exprs arguments) : context_(context), before_(context.build) {
    lastWriter_ = std::find_if(arguments.rbegin(), arguments.rend(), [](const Expr* e) { return e->writes; }).base() -
                  arguments.begin();
  }

  void passIn(const Expr* argument, const Type* type) {
    argument = convertImplicitly(context_, argument, type, argument->span);
    const bool laterOneWrites = values_.size() + 1 < lastWriter_;
    values_.push_back(laterOneWrites && type->objects == 0 ? before_.save(argument) : argument);
  }

  void passOut(const Expr* place, const ir::Variable& parameter) {
    ir::Builder& build = context_.build;
    const Type* type = parameter.type;
    const Type* written = place->type;  // FXC writes through a cast, and converts on the way.
    if (place->op == Op::Convert && !place->type->isMatrix()) place = (*place)[0];
    if (type->isObject() && type->object >= ObjectKind::WritableTexture) return values_.push_back(place);
    if (place->type->isScalarOrVector() && type->kind == ir::TypeKind::Vector && place->type->columns > type->columns) {
      place = build.lanes(place, 0, type->columns);
    }
    requireWritable(context_, place, place->span);
    const bool isCast = written->scalar != place->type->scalar;
    if (place->type == type && !isCast && isPlainPlace(place)) return values_.push_back(place);
    place = before_.bindPlace(place);
    const Expr* temporary = build.temporary(type);
    if (parameter.modifiers.isInput())
      before_.add(build.assign(temporary, convertImplicitly(context_, place, type, place->span)));
    values_.push_back(temporary);
    copiesBack_.emplace_back(place,
                             isCast && type->isNumeric() ? build.convert(temporary, written->scalar) : temporary);
  }

  /// For a method's object that is to stay as it is. Memory that other threads see must not even be written back.
  void passUnchanged(const Expr* object) {
    const bool isOwnVariable =
        isPlainPlace(object) && isWritable(object) && rootOf(object)->variable->storage <= ir::Storage::Static;
    values_.push_back(isOwnVariable ? object : before_.save(object));
  }

  const Expr* call(const ir::Function& function, Span span) {
    context_.build.span = span;
    const Expr* result = context_.build.call(&function, values_);
    if (copiesBack_.empty()) return before_.finish(result);
    result = runNow(context_.build, before_, result);
    for (const auto& [place, value] : copiesBack_) storeResult(context_, before_, place, value);
    return before_.finish(result);
  }

 private:
  Context& context_;
  ir::Sequence before_;
  std::size_t lastWriter_;  ///< One past the last argument that changes state.
  std::vector<const Expr*> values_;
  std::vector<std::pair<const Expr*, const Expr*>> copiesBack_;
};

/// Whether the method may change its object, and the object can keep the change.
bool changesObject(const Context& context, const ir::Function& method, const Expr* object) {
  const Expr* root = rootOf(object);
  if (context.readOnlyMethods.contains(&method) || !isWritable(object) || root->op != Op::Variable) return false;
  return root->variable->storage != ir::Storage::Uniform || object->type->objects == 0;
}

const Expr* buildCall(Context& context, const ir::Function& function, Exprs given, Span span) {
  context.annotate({.function = &function, .type = function.result, .text = function.name, .span = span});
  Arguments arguments(context, given);
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    const ir::Variable& parameter = *function.parameters[i];
    const Expr* argument = i < given.size() ? given[i] : parameter.initializer;
    if (i >= given.size()) context.charge(argument->size, span);
    if (!parameter.modifiers.isOutput()) {
      arguments.passIn(argument, parameter.type);
    } else if (i == 0 && context.owners.contains(&function) && !changesObject(context, function, argument)) {
      arguments.passUnchanged(argument);
    } else {
      arguments.passOut(argument, parameter);
    }
  }
  return arguments.call(function, span);
}

const Overloads* findOverloads(const Context& context, std::string_view name) {
  const auto found = context.functions.find(name);
  return found != context.functions.end() ? &found->second : nullptr;
}

const ir::Function& chooseOrFail(Context& context, const ast::Expr& expr, const Overloads& overloads, Exprs arguments) {
  const Choice choice = choose(context, overloads, arguments, nullptr);
  if (choice.function == nullptr || choice.ambiguous)
    failToChoose(context, expr, overloads, arguments, choice.function != nullptr);
  return *choice.function;
}

const Expr* callOverload(Context& context, const ast::Expr& expr, const Overloads& overloads, Exprs arguments) {
  return buildCall(context, chooseOrFail(context, expr, overloads, arguments), arguments, expr.span);
}

/// An inherited method works on a copy of the fields that it knows.
const Expr* callInherited(Context& context, const ast::Expr& expr, const Overloads& overloads, const Type* base,
                          std::vector<const Expr*> arguments) {
  ir::Builder& build = context.build;
  ir::Sequence steps(build);
  const Expr* object = steps.bindPlace(arguments[0]);
  // The call would refuse to write to a temporary, so the copy becomes one only afterwards.
  ir::Variable* copy = context.module.addVariable({"base", base, ir::Storage::Local});
  arguments[0] = build.use(copy);
  steps.add(build.assign(arguments[0], reshape(build, object, base)));
  const ir::Function& method = chooseOrFail(context, expr, overloads, arguments);
  const Expr* result = buildCall(context, method, arguments, expr.span);
  copy->storage = ir::Storage::Temporary;
  if (!changesObject(context, method, object)) return steps.finish(result);
  result = runNow(build, steps, result);
  for (std::uint32_t i = 0; i < base->fields.size(); ++i) {
    storeResult(context, steps, build.field(object, i), build.field(arguments[0], i));
  }
  return steps.finish(result);
}

/// Calls a method of the object's struct or of one that it derives from; null where there is none.
const Expr* callMethod(Context& context, const ast::Expr& expr, const std::vector<const Expr*>& arguments) {
  for (const Type* type = arguments[0]->type; type != nullptr; type = type->base) {
    const Overloads* overloads = findOverloads(context, fmt::format("{}::{}", type->name, expr.text));
    if (overloads == nullptr) continue;
    if (!overloads->empty() && !context.owners.contains(overloads->front()))
      return callOverload(context, expr, *overloads, Exprs(arguments).subspan(1));
    return type == arguments[0]->type ? callOverload(context, expr, *overloads, arguments)
                                      : callInherited(context, expr, *overloads, type, arguments);
  }
  return nullptr;
}

}  // namespace

void BuiltinCall::requireCount(Context& context, std::size_t least, std::size_t most) const {
  if (arguments.size() >= least && arguments.size() <= most) return;
  context.fail(DiagnosticKind::NoOverload, span, "`{}` takes {}{} argument{}, not {}", name, least,
               most > least ? fmt::format(" to {}", most) : "", most == 1 ? "" : "s", arguments.size());
}

const Expr* BuiltinCall::argumentAs(Context& context, std::size_t index, Scalar scalar, unsigned length) const {
  return convertImplicitly(context, arguments[index], ir::vectorType(scalar, length), arguments[index]->span);
}

const Expr* checkCall(Context& context, const ast::Expr& expr) {
  std::vector<const Expr*> arguments = checkAll(context, expr.operands);
  context.build.span = expr.span;
  if (context.self != nullptr) {
    std::vector<const Expr*> withSelf = {context.build.use(context.self)};
    withSelf.insert(withSelf.end(), arguments.begin(), arguments.end());
    if (const Expr* result = callMethod(context, expr, withSelf)) return result;
  }
  const Overloads* overloads =
      context.lookOutwards(expr.text, [&](std::string_view name) { return findOverloads(context, name); });
  if (const Type* type = overloads == nullptr ? findType(context, expr.text) : nullptr) {
    if (!type->isNumeric())
      context.fail(DiagnosticKind::Initializer, expr.span, "`{}` has no constructor; use a list in braces", expr.text);
    return assemble(context, type, arguments, expr.span);
  }

  const ir::IntrinsicSignature* intrinsic = ir::findIntrinsic(expr.text);
  if (intrinsic == nullptr && !isLegacyTextureFunction(expr.text)) {
    if (overloads == nullptr) failUnknown(context, expr.span, expr.text, NameKind::Function);
    return callOverload(context, expr, *overloads, arguments);
  }
  // The program's own overload of an intrinsic wins, unless it would drop components.
  if (overloads != nullptr) {
    const Choice choice = choose(context, *overloads, arguments, context.function);
    const bool intrinsicFits = intrinsic == nullptr ? !arguments.empty() && arguments[0]->type->isObject()
                                                    : intrinsic->arguments == arguments.size();
    if (choice.function != nullptr && (choice.cost < kTruncation || !intrinsicFits))
      return buildCall(context, *choice.function, arguments, expr.span);
  }
  const BuiltinCall call{expr.text, expr.span, arguments};
  const Expr* result =
      intrinsic != nullptr ? checkIntrinsic(context, *intrinsic, call) : checkLegacyTextureCall(context, call);
  context.annotate({.type = result->type, .text = expr.text, .span = expr.span});
  return result;
}

const Expr* checkMethodCall(Context& context, const ast::Expr& expr) {
  const std::vector<const Expr*> operands = checkAll(context, expr.operands);
  const Expr* object = operands[0];
  const BuiltinCall call{expr.text, expr.span, Exprs(operands).subspan(1)};
  context.build.span = expr.span;
  const Expr* result = nullptr;
  if (object->type->isStruct()) {
    result = callMethod(context, expr, operands);
  } else if (object->type->is(ObjectKind::Texture) || object->type->is(ObjectKind::WritableTexture)) {
    result = checkTextureMethod(context, object, call);
  } else if (object->type->isObject()) {
    result = checkBufferMethod(context, object, call);
  }
  if (result == nullptr) {
    context.failIfLost(expr.text);
    context.fail(DiagnosticKind::NoMember, expr.span, "`{}` has no method `{}`", nameOf(object->type), expr.text);
  }
  if (object->type->isObject()) context.annotate({.type = result->type, .text = expr.text, .span = expr.span});
  return result;
}

}  // namespace shaderlab::sema
