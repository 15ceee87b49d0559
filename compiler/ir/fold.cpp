#include "compiler/ir/fold.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <numeric>
#include <unordered_map>

#include "compiler/support/limits.h"

namespace shaderlab::ir {
namespace {

using Result = std::optional<double>;

double wrap(std::uint64_t bits, Scalar scalar) {
  const auto word = static_cast<std::uint32_t>(bits);
  return scalar == Scalar::Uint ? static_cast<double>(word) : static_cast<std::int32_t>(word);
}

Result applyToIntegers(Op op, Scalar scalar, std::int64_t a, std::int64_t b) {
  const auto x = static_cast<std::uint64_t>(a);
  const auto y = static_cast<std::uint64_t>(b);
  switch (op) {
    case Op::Negate: return wrap(0 - x, scalar);
    case Op::Complement: return wrap(~x, scalar);
    case Op::Add: return wrap(x + y, scalar);
    case Op::Subtract: return wrap(x - y, scalar);
    case Op::Multiply: return wrap(x * y, scalar);
    case Op::Divide: return b == 0 ? Result() : wrap(a / b, scalar);
    case Op::Remainder: return b == 0 ? Result() : wrap(a % b, scalar);
    case Op::BitAnd: return wrap(x & y, scalar);
    case Op::BitOr: return wrap(x | y, scalar);
    case Op::BitXor: return wrap(x ^ y, scalar);
    case Op::ShiftLeft: return wrap(x << (y & 31), scalar);
    case Op::ShiftRight: return wrap(a >> (y & 31), scalar);
    default: return std::nullopt;
  }
}

Result applyOperator(Op op, Scalar scalar, double a, double b) {
  switch (op) {
    case Op::Not: return a == 0;
    case Op::And: return a != 0 && b != 0;
    case Op::Or: return a != 0 || b != 0;
    case Op::Less: return a < b;
    case Op::LessEqual: return a <= b;
    case Op::Greater: return a > b;
    case Op::GreaterEqual: return a >= b;
    case Op::Equal: return a == b;
    case Op::NotEqual: return a != b;
    default: break;
  }
  if (!isFloating(scalar))
    return applyToIntegers(op, scalar, static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
  switch (op) {
    case Op::Negate: return -a;
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Remainder: return std::fmod(a, b);
    default: return std::nullopt;
  }
}

double multiplyAdd(Scalar scalar, double a, double b, double c) {
  if (isFloating(scalar)) return a * b + c;
  const auto bits = [](double value) { return static_cast<std::uint64_t>(static_cast<std::int64_t>(value)); };
  return wrap(bits(a) * bits(b) + bits(c), scalar);
}

double saturate(double value) { return std::fmin(std::fmax(value, 0), 1); }

/// The intrinsics that people use in sizes and default values. Others are computed when the shader runs.
Result applyIntrinsic(Intrinsic id, Scalar scalar, double a, double b, double c) {
  switch (id) {
    case Intrinsic::Abs: return convertScalar(std::abs(a), scalar, scalar);
    case Intrinsic::Sign: return (a > 0) - (a < 0);
    case Intrinsic::Step: return b >= a;
    case Intrinsic::SmoothStep: {
      const double t = saturate((c - a) / (b - a));
      return t * t * (3 - 2 * t);
    }
    case Intrinsic::Fma:
    case Intrinsic::Mad: return multiplyAdd(scalar, a, b, c);
    case Intrinsic::Min: return std::fmin(a, b);
    case Intrinsic::Max: return std::fmax(a, b);
    case Intrinsic::Clamp: return std::fmin(std::fmax(a, b), c);
    case Intrinsic::Saturate: return saturate(a);
    case Intrinsic::Lerp: return a + c * (b - a);
    case Intrinsic::Floor: return std::floor(a);
    case Intrinsic::Ceil: return std::ceil(a);
    case Intrinsic::Trunc: return std::trunc(a);
    case Intrinsic::Round: return std::nearbyint(a);
    case Intrinsic::Frac: return a - std::floor(a);
    case Intrinsic::Fmod: return std::fmod(a, b);
    case Intrinsic::Sqrt: return std::sqrt(a);
    case Intrinsic::Rsqrt: return 1 / std::sqrt(a);
    case Intrinsic::Rcp: return 1 / a;
    case Intrinsic::Pow: return std::pow(a, b);
    case Intrinsic::Exp: return std::exp(a);
    case Intrinsic::Exp2: return std::exp2(a);
    case Intrinsic::Ldexp: return a * std::exp2(b);
    case Intrinsic::Log: return std::log(a);
    case Intrinsic::Log2: return std::log2(a);
    case Intrinsic::Log10: return std::log10(a);
    case Intrinsic::Sin: return std::sin(a);
    case Intrinsic::Cos: return std::cos(a);
    case Intrinsic::Tan: return std::tan(a);
    case Intrinsic::Sinh: return std::sinh(a);
    case Intrinsic::Cosh: return std::cosh(a);
    case Intrinsic::Tanh: return std::tanh(a);
    case Intrinsic::Asin: return std::asin(a);
    case Intrinsic::Acos: return std::acos(a);
    case Intrinsic::Atan: return std::atan(a);
    case Intrinsic::Atan2: return std::atan2(a, b);
    case Intrinsic::Radians: return a * std::numbers::pi / 180;
    case Intrinsic::Degrees: return a * 180 / std::numbers::pi;
    default: return std::nullopt;
  }
}

using Operands = std::array<Components, 3>;

double distanceBetween(const Components& a, const Components& b) {
  const auto squared = [](double x, double y) { return (x - y) * (x - y); };
  return std::sqrt(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(), squared));
}

double lengthOf(const Components& a) { return distanceBetween(a, Components(a.size())); }

/// Component `i` of `mul` or `dot`. A vector is a row on the left and a column on the right.
double product(const Expr* call, const Components& a, const Components& b, std::size_t i) {
  const std::size_t inner = (*call)[0]->type->columns;
  const std::size_t columns = b.size() / inner;
  double sum = 0;
  for (std::size_t k = 0; k < inner; ++k) {
    sum = multiplyAdd(call->type->scalar, a[i / columns * inner + k], b[k * columns + i % columns], sum);
  }
  return sum;
}

/// Component `i` of an intrinsic that reads other components than that one; nothing for the rest.
Result applyAcrossComponents(const Expr* call, const Components& a, const Components& b, std::size_t i) {
  switch (call->intrinsic) {
    case Intrinsic::All: return std::ranges::count(a, 0.0) == 0;
    case Intrinsic::Any: return std::ranges::count(a, 1.0) > 0;
    case Intrinsic::Length: return lengthOf(a);
    case Intrinsic::Distance: return distanceBetween(a, b);
    case Intrinsic::Normalize: return a[i] / lengthOf(a);
    case Intrinsic::Dot:
    case Intrinsic::Mul: return product(call, a, b, i);
    case Intrinsic::Reflect: return a[i] - 2 * product(call, a, b, 0) * b[i];
    case Intrinsic::Cross: return a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
    case Intrinsic::Transpose: return a[i % call->type->columns * call->type->rows + i / call->type->columns];
    default: return std::nullopt;
  }
}

/// Component `i` of an operation's result.
Result apply(const Expr* expr, const Operands& operands, std::size_t i) {
  const Type* from = (*expr)[0]->type;
  const Scalar to = expr->type->scalar;
  const Components& first = operands[0];
  if (expr->op == Op::Swizzle || expr->op == Op::Elements) {
    return first[expr->lanes.index[i] / 4 * from->columns + expr->lanes.index[i] % 4];
  }
  if (expr->op == Op::Convert) {
    return convertScalar(first[i / expr->type->columns * from->columns + i % expr->type->columns], from->scalar, to);
  }
  if (expr->op == Op::Intrinsic) {
    if (const Result value = applyAcrossComponents(expr, first, operands[1], i)) return value;
  }
  const auto at = [&](const Components& value) { return value.empty() ? 0 : value[value.size() == 1 ? 0 : i]; };
  const double a = at(first), b = at(operands[1]), c = at(operands[2]);
  switch (expr->op) {
    case Op::Splat: return a;
    case Op::Select: return a != 0 ? b : c;
    case Op::Intrinsic: return applyIntrinsic(expr->intrinsic, from->scalar, a, b, c);
    case Op::Bitcast: {
      if (isFloating(from->scalar)) return wrap(std::bit_cast<std::uint32_t>(static_cast<float>(a)), to);
      // Only a normal number comes through a target's text with its bits.
      const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(static_cast<std::int64_t>(a)));
      return std::isnormal(value) ? Result(value) : std::nullopt;
    }
    default: return applyOperator(expr->op, from->scalar, a, b);
  }
}

bool picksMember(const Expr* expr) { return expr->op == Op::Field || expr->op == Op::Index; }

bool isPartOfConstant(const Expr* expr) {
  while (picksMember(expr)) expr = (*expr)[0];
  return expr->op == Op::Variable && expr->variable->isConstant;
}

class Folder {
 public:
  /// Appends the value's components.
  bool fold(const Expr* expr, Components& out) {
    steps_ += expr->type->isNumeric() || expr->op != Op::Construct ? expr->type->components + 1 : 1;
    if (steps_ > limits::kFoldingSteps || expr->type->objects > 0) return false;
    if (isPartOfConstant(expr)) {
      const Expr* part = findPart(expr);
      return part != nullptr && fold(part, out);
    }
    switch (expr->op) {
      case Op::Constant: out.push_back(expr->value); return true;
      case Op::Zero: out.resize(out.size() + expr->type->components); return true;
      case Op::Variable: return foldTemporary(expr->variable, out);
      case Op::Construct:
        return std::all_of(expr->operands.begin(), expr->operands.end(), [&](const Expr* e) { return fold(e, out); });
      case Op::Sequence: return foldSequence(expr, out);
      case Op::Field:
      case Op::Index: return foldMember(expr, out);
      default: break;
    }
    if ((expr->op > Op::Select && expr->op != Op::Intrinsic) || expr->operands.empty()) return false;
    Operands operands;
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      if (!fold((*expr)[i], operands[i])) return false;
    }
    for (std::size_t i = 0; i < expr->type->components; ++i) {
      const Result value = apply(expr, operands, i);
      if (!value) return false;
      out.push_back(*value);
    }
    return !expr->type->isVoid();
  }

 private:
  bool foldTemporary(const Variable* variable, Components& out) {
    const auto found = temporaries_.find(variable);
    if (found != temporaries_.end()) out.insert(out.end(), found->second.begin(), found->second.end());
    return found != temporaries_.end();
  }

  bool foldSequence(const Expr* expr, Components& out) {
    for (const Expr* step : expr->operands.first(expr->operands.size() - 1)) {
      const Expr* place = step->op == Op::Assign ? (*step)[0] : step;
      if (place->op != Op::Variable || place->variable->storage != Storage::Temporary) return false;
      Components value;
      if (!fold((*step)[1], value)) return false;
      temporaries_[place->variable] = std::move(value);
    }
    return fold(expr->operands.back(), out);
  }

  /// Which member a field or an index picks.
  std::optional<std::uint32_t> positionOf(const Expr* access) {
    if (access->op == Op::Field) return access->field;
    Components position;
    if (!fold((*access)[1], position) || position[0] < 0 || position[0] >= (*access)[0]->type->memberCount()) return {};
    return static_cast<std::uint32_t>(position[0]);
  }

  /// Goes straight to a part of a constant's initialiser, so that a look-up does not cost the whole table.
  const Expr* findPart(const Expr* expr) {
    if (expr->op == Op::Variable) return expr->variable->initializer;
    const Expr* whole = findPart((*expr)[0]);
    if (whole == nullptr || whole->op == Op::Columns) return nullptr;
    const std::optional<std::uint32_t> position = positionOf(expr);
    return position && *position < whole->operands.size() ? (*whole)[*position] : nullptr;
  }

  bool foldMember(const Expr* expr, Components& out) {
    const std::optional<std::uint32_t> position = positionOf(expr);
    Components whole;
    if (!position || !fold((*expr)[0], whole)) return false;
    auto first = whole.begin();
    for (std::uint32_t i = 0; i < *position; ++i) first += (*expr)[0]->type->member(i)->components;
    out.insert(out.end(), first, first + expr->type->components);
    return true;
  }

  std::unordered_map<const Variable*, Components> temporaries_;
  std::size_t steps_ = 0;
};

/// A quick no for most expressions, which start with a variable.
bool mayBeConstant(const Expr* expr) {
  while (!expr->operands.empty() && expr->op != Op::Sequence) expr = (*expr)[0];
  return expr->op != Op::Variable || expr->variable->isConstant;
}

}  // namespace

std::optional<Components> fold(const Expr* expr) {
  Components components;
  if (!mayBeConstant(expr) || !Folder().fold(expr, components)) return std::nullopt;
  return components;
}

std::optional<double> foldUniform(const Expr* expr) {
  if (expr->op == Op::Constant) return expr->value;
  const std::optional<Components> components = fold(expr);
  if (!components || components->empty()) return std::nullopt;
  const double first = components->front();
  return std::all_of(components->begin(), components->end(), [&](double c) { return c == first; }) ? Result(first)
                                                                                                   : std::nullopt;
}

double convertScalar(double value, Scalar from, Scalar to) {
  if (to == Scalar::Bool) return value != 0;
  if (isFloating(to)) return value;
  if (!isFloating(from)) return wrap(static_cast<std::int64_t>(value), to);
  if (std::isnan(value)) return 0;
  return std::trunc(to == Scalar::Uint ? std::clamp(value, 0.0, 4294967295.0)
                                       : std::clamp(value, -2147483648.0, 2147483647.0)) +
         0.0;
}

}  // namespace shaderlab::ir
