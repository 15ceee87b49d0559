// `pow` of a negative base is NaN. Follows the range of each local's components, all together, through a function.
#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <unordered_map>

#include "compiler/ir/fold.h"
#include "compiler/ir/walk.h"
#include "compiler/lint/program.h"

namespace shaderlab::lint {
namespace {

using ir::Expr;
using ir::Intrinsic;
using ir::Op;
using ir::Stmt;
using ir::StmtKind;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Range {
  double low = -kInfinity;
  double high = kInfinity;

  Range operator|(Range other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
};

constexpr Range kUnit = {0, 1};
constexpr Range kNotNegative = {0, kInfinity};

Range product(Range a, Range b) {
  if (!(a.low >= 0 && b.low >= 0)) return {};
  return {0, a.high == 0 || b.high == 0 ? 0 : a.high * b.high};
}

Range rangeOfIntrinsic(Intrinsic id, std::span<const Range> of) {
  switch (id) {
    case Intrinsic::Saturate:
    case Intrinsic::Frac:
    case Intrinsic::Step:
    case Intrinsic::SmoothStep: return kUnit;
    case Intrinsic::Sin:
    case Intrinsic::Cos:
    case Intrinsic::Normalize: return {-1, 1};
    case Intrinsic::Abs: return {0, std::max(-of[0].low, of[0].high)};
    case Intrinsic::Pow: return of[0].high <= 1 ? kUnit : kNotNegative;
    case Intrinsic::Exp:
    case Intrinsic::Exp2:
    case Intrinsic::Sqrt:
    case Intrinsic::Rsqrt:
    case Intrinsic::Length:
    case Intrinsic::Distance:
    case Intrinsic::Fwidth: return kNotNegative;
    case Intrinsic::Max: return {std::max(of[0].low, of[1].low), std::max(of[0].high, of[1].high)};
    case Intrinsic::Min: return {std::min(of[0].low, of[1].low), std::min(of[0].high, of[1].high)};
    case Intrinsic::Clamp: return {std::min(of[1].low, of[2].low), of[2].high};
    case Intrinsic::Lerp: return of[2].low >= 0 && of[2].high <= 1 ? of[0] | of[1] : Range();
    case Intrinsic::Floor:
    case Intrinsic::Ceil:
    case Intrinsic::Round: return {std::floor(of[0].low), std::ceil(of[0].high)};
    case Intrinsic::Dot: return of[0].low >= 0 && of[1].low >= 0 ? kNotNegative : Range();
    default: return {};
  }
}

bool isSquare(const Expr* expr) {
  return (expr->op == Op::Multiply || expr->calls(Intrinsic::Dot)) && (*expr)[0]->op == Op::Variable &&
         (*expr)[1]->op == Op::Variable && (*expr)[0]->variable == (*expr)[1]->variable;
}

class Ranges {
 public:
  explicit Ranges(const ProgramInput& input) : input_(input) {}

  void check() {
    for (const ir::Function& function : input_.module.functions) {
      if (function.body == nullptr) continue;
      locals_.clear();
      result_.reset();
      visit(function.body);
      results_[&function] = result_.value_or(Range());
    }
  }

 private:
  Range rangeOf(const ir::Variable* variable) const {
    const auto found = locals_.find(variable);
    return found != locals_.end() ? found->second : Range();
  }

  /// FXC turns a whole exponent into products.
  void checkPower(const Expr* call, Range base) {
    const std::optional<double> exponent = ir::foldUniform((*call)[1]);
    if (base.low >= 0 || (exponent && *exponent == std::floor(*exponent))) return;
    input_.warn(DiagnosticKind::NegativePow, call->span,
                "`pow` is not a number where its base is negative; use `abs`, `saturate` or `max`");
  }

  void write(const Expr* place, Range range) {
    const Expr* root = rootOf(place);
    if (root->op != Op::Variable || root->variable->storage > ir::Storage::Parameter) return;
    locals_[root->variable] = root == place && depth_ == 0 ? range : range | rangeOf(root->variable);
    if (root->variable->storage == ir::Storage::Temporary) locals_[root->variable] = range;
  }

  Range visit(const Expr* expr) {
    std::vector<Range> of;
    for (const Expr* operand : expr->operands) of.push_back(visit(operand));
    for (std::size_t i = 0; i < of.size(); ++i) {
      if (writesOperand(expr, i)) write((*expr)[i], expr->op == Op::Assign ? of[1] : Range());
    }
    if (expr->calls(Intrinsic::Pow)) checkPower(expr, of[0]);
    if (expr->type->isNumeric() && expr->type->scalar == ir::Scalar::Bool) return kUnit;
    if (isSquare(expr) || (expr->type->isNumeric() && expr->type->scalar == ir::Scalar::Uint)) return kNotNegative;
    switch (expr->op) {
      case Op::Constant: return {expr->value, expr->value};
      case Op::Zero: return {0, 0};
      case Op::Variable: return expr->variable->isConstant ? rangeOfConstant(expr) : rangeOf(expr->variable);
      case Op::Field:
      case Op::Index:
      case Op::Swizzle:
      case Op::Convert:
      case Op::Splat: return of[0];
      case Op::Construct: return of.empty() ? Range() : std::accumulate(of.begin(), of.end(), of[0], std::bit_or());
      case Op::Negate: return {-of[0].high, -of[0].low};
      case Op::Add: return {of[0].low + of[1].low, of[0].high + of[1].high};
      case Op::Subtract: return {of[0].low - of[1].high, of[0].high - of[1].low};
      case Op::Multiply: return scaled(of[0], of[1]);
      case Op::Divide: return of[0].low >= 0 && of[1].low >= 0 ? kNotNegative : Range();
      case Op::Select: return of[1] | of[2];
      case Op::Sequence: return of.back();
      case Op::Call: return results_[expr->function];
      case Op::Intrinsic: return rangeOfIntrinsic(expr->intrinsic, of);
      default: return {};
    }
  }

  static Range scaled(Range a, Range b) {
    if (a.low == a.high) std::swap(a, b);
    return b.low == b.high && b.low > 0 ? Range{a.low * b.low, a.high * b.low} : product(a, b);
  }

  static Range rangeOfConstant(const Expr* expr) {
    constexpr std::uint32_t kMostComponents = 64;
    const auto values = expr->type->components <= kMostComponents ? ir::fold(expr) : std::nullopt;
    return values && !values->empty() ? Range{std::ranges::min(*values), std::ranges::max(*values)} : Range();
  }

  void visit(const Stmt* stmt) {
    // A later round sees what this one writes, which is not known yet.
    if (stmt->kind == StmtKind::Loop || stmt->kind == StmtKind::DoWhile) {
      ir::forEachExpr(stmt, [&](const Expr* expr) {
        ir::forEachWritten(expr, [&](const ir::Variable* variable) { locals_.erase(variable); });
      });
    }
    const Range value = stmt->value != nullptr ? visit(stmt->value) : Range();
    if (stmt->kind == StmtKind::Declare) locals_[stmt->variable] = value;
    if (stmt->kind == StmtKind::Return) result_ = value | result_.value_or(value);
    const int branches = stmt->kind != StmtKind::Block ? 1 : 0;
    depth_ += branches;
    for (const Stmt* child : stmt->children) visit(child);
    depth_ -= branches;
  }

  const ProgramInput& input_;
  std::unordered_map<const ir::Variable*, Range> locals_;
  std::unordered_map<const ir::Function*, Range> results_;
  std::optional<Range> result_;
  int depth_ = 0;  ///< Of branches and loops, in which an assignment may not happen.
};

}  // namespace

void findNegativePowers(const ProgramInput& input) { Ranges(input).check(); }

}  // namespace shaderlab::lint
