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

/// The intrinsics that people use in sizes and default values. Others are computed when the shader runs.
Result applyIntrinsic(Intrinsic id, double a, double b, double c) {
  switch (id) {
    case Intrinsic::Abs: return std::abs(a);
    case Intrinsic::Min: return std::fmin(a, b);
    case Intrinsic::Max: return std::fmax(a, b);
    case Intrinsic::Clamp: return std::fmin(std::fmax(a, b), c);
    case Intrinsic::Saturate: return std::fmin(std::fmax(a, 0), 1);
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
    case Intrinsic::Log: return std::log(a);
    case Intrinsic::Log2: return std::log2(a);
    case Intrinsic::Sin: return std::sin(a);
    case Intrinsic::Cos: return std::cos(a);
    case Intrinsic::Tan: return std::tan(a);
    case Intrinsic::Acos: return std::acos(a);
    case Intrinsic::Atan: return std::atan(a);
    case Intrinsic::Radians: return a * std::numbers::pi / 180;
    case Intrinsic::Degrees: return a * 180 / std::numbers::pi;
    default: return std::nullopt;
  }
}

Result applyToComponent(const Expr* expr, double a, double b, double c) {
  const Scalar from = (*expr)[0]->type->scalar;
  const Scalar to = expr->type->scalar;
  switch (expr->op) {
    case Op::Splat: return a;
    case Op::Select: return a != 0 ? b : c;
    case Op::Intrinsic: return applyIntrinsic(expr->intrinsic, a, b, c);
    case Op::Bitcast: {
      if (isFloating(from)) return wrap(std::bit_cast<std::uint32_t>(static_cast<float>(a)), to);
      // Only a normal number comes through a target's text with its bits.
      const auto value = std::bit_cast<float>(static_cast<std::uint32_t>(static_cast<std::int64_t>(a)));
      return std::isnormal(value) ? Result(value) : std::nullopt;
    }
    default: return applyOperator(expr->op, from, a, b);
  }
}

class Folder {
 public:
  /// Appends the value's components.
  bool fold(const Expr* expr, Components& out) {
    steps_ += expr->type->isNumeric() || expr->op != Op::Construct ? expr->type->components + 1 : 1;
    if (steps_ > limits::kFoldingSteps || expr->type->objects > 0) return false;
    switch (expr->op) {
      case Op::Constant: out.push_back(expr->value); return true;
      case Op::Zero: out.resize(out.size() + expr->type->components); return true;
      case Op::Variable: return foldVariable(expr->variable, out);
      case Op::Construct:
        return std::all_of(expr->operands.begin(), expr->operands.end(), [&](const Expr* e) { return fold(e, out); });
      case Op::Sequence: return foldSequence(expr, out);
      case Op::Index: return foldIndex(expr, out);
      default: break;
    }
    if ((expr->op > Op::Select && expr->op != Op::Intrinsic) || expr->operands.empty()) return false;
    std::array<Components, 3> operands;
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      if (!fold((*expr)[i], operands[i])) return false;
    }
    return apply(expr, operands, out);
  }

 private:
  bool foldVariable(const Variable* variable, Components& out) {
    if (variable->isConstant) return fold(variable->initializer, out);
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

  bool foldIndex(const Expr* expr, Components& out) {
    Components position;
    if (!fold((*expr)[1], position) || position[0] < 0 || position[0] >= (*expr)[0]->type->memberCount()) return false;
    Components whole;
    if (!fold((*expr)[0], whole)) return false;
    const auto first = whole.begin() + static_cast<std::ptrdiff_t>(position[0] * expr->type->components);
    out.insert(out.end(), first, first + expr->type->components);
    return true;
  }

  static bool apply(const Expr* expr, const std::array<Components, 3>& operands, Components& out) {
    const Type* from = (*expr)[0]->type;
    const Components& first = operands[0];
    const auto length = [&] { return std::sqrt(std::inner_product(first.begin(), first.end(), first.begin(), 0.0)); };
    std::size_t offset = 0;
    for (std::uint32_t i = 0; expr->op == Op::Field && i < expr->field; ++i) offset += from->fields[i].type->components;
    for (std::uint32_t i = 0; i < expr->type->components; ++i) {
      const auto at = [&](const Components& value) { return value.empty() ? 0 : value[value.size() == 1 ? 0 : i]; };
      Result value;
      if (expr->op == Op::Field) {
        value = first[offset + i];
      } else if (expr->op == Op::Swizzle || expr->op == Op::Elements) {
        value = first[expr->lanes.index[i] / 4 * from->columns + expr->lanes.index[i] % 4];
      } else if (expr->op == Op::Convert) {
        const double source = first[i / expr->type->columns * from->columns + i % expr->type->columns];
        value = convertScalar(source, from->scalar, expr->type->scalar);
      } else if (expr->calls(Intrinsic::Length)) {
        value = length();
      } else if (expr->calls(Intrinsic::Normalize)) {
        value = first[i] / length();
      } else if (!expr->calls(Intrinsic::Mul)) {
        value = applyToComponent(expr, at(first), at(operands[1]), at(operands[2]));
      }
      if (!value) return false;
      out.push_back(*value);
    }
    return !expr->type->isVoid();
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
