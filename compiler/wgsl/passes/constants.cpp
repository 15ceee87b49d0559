#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "compiler/ir/fold.h"
#include "compiler/ir/reshape.h"
#include "compiler/lower/columns.h"
#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

/// Whether the operation only puts values together or takes them apart, which cannot fail.
bool rearranges(const Expr* expr) {
  return isAccess(expr->op) || expr->op == Op::Splat || expr->op == Op::Construct || expr->op == Op::Columns ||
         expr->op == Op::Constant || expr->op == Op::Zero || lower::isItsOperand(expr);
}

/// Of an expression whose operands have been settled.
bool isConstant(const Expr* expr) {
  if (expr->op == Op::Variable) return expr->variable->isConstant;
  return rearranges(expr) && std::ranges::all_of(expr->operands, isConstant);
}

/// Whether WGSL can write it as a `const`: infinities and NaN come only from a call.
bool isLiteral(const Expr* expr) {
  if (expr->op == Op::Constant) return std::isfinite(static_cast<float>(expr->value));
  return rearranges(expr) && std::ranges::all_of(expr->operands, isLiteral);
}

/// Whether the second operand is a constant that WGSL refuses, whatever the first is.
bool hasRefusedOperand(const Expr* expr) {
  const bool divides = (expr->op == Op::Divide || expr->op == Op::Remainder) && isInteger(expr->type->scalar);
  if ((!divides && expr->op != Op::Index && expr->op != Op::Column) || !isConstant((*expr)[1])) return false;
  const std::optional<ir::Components> values = ir::fold((*expr)[1]);
  if (!values) return true;
  if (divides) return std::ranges::count(*values, 0.0) > 0;
  const Type* whole = (*expr)[0]->type;
  return values->front() < 0 || values->front() >= (expr->op == Op::Column ? whole->columns : whole->memberCount());
}

/// A variable is never a constant to WGSL.
const Expr* withSavedOperand(ir::Builder& build, const Expr* expr, std::size_t index) {
  std::vector<const Expr*> operands(expr->operands.begin(), expr->operands.end());
  ir::Sequence steps(build);
  const Expr* saved = build.temporary(operands[index]->type);
  steps.add(build.assign(saved, operands[index]));
  operands[index] = saved;
  return steps.finish(build.make(*expr, operands));
}

const Expr* settle(ir::Builder& build, const Expr* expr) {
  if (hasRefusedOperand(expr)) return withSavedOperand(build, expr, 1);
  const bool computes = (expr->op >= Op::Convert && expr->op <= Op::Select) || expr->op == Op::Intrinsic;
  if (!computes || expr->operands.empty() || rearranges(expr) || !std::ranges::all_of(expr->operands, isConstant))
    return expr;
  const std::optional<ir::Components> value = expr->type->isScalarOrVector() ? ir::fold(expr) : std::nullopt;
  return value ? constantOf(build, expr->type, *value) : withSavedOperand(build, expr, 0);
}

/// Makes a static of each constant that WGSL cannot have as one.
void demoteConstants(StageProgram& program, ir::Builder& build) {
  std::unordered_map<const Variable*, const Variable*> statics;
  Statements firstValues;
  std::erase_if(program.constants, [&](const lower::Constant& constant) {
    if (isLiteral(constant.value)) return false;
    const Variable* variable =
        build.module.addVariable({constant.variable->name, constant.variable->type, ir::Storage::Static});
    program.globals.push_back(statics[constant.variable] = variable);
    firstValues.push_back(build.evaluate(build.assign(build.use(variable), constant.value)));
    return true;
  });
  if (statics.empty()) return;
  prependToMain(program, std::move(firstValues));
  rewriteBottomUp(program, build, [&](const Expr* expr) {
    const auto found = expr->op == Op::Variable ? statics.find(expr->variable) : statics.end();
    return found != statics.end() ? build.use(found->second) : expr;
  });
}

}  // namespace

void settleConstants(StageProgram& program) {
  ir::Builder build(*program.module);
  demoteConstants(program, build);
  rewriteBottomUp(program, build, [&](const Expr* expr) { return settle(build, expr); });
}

}  // namespace shaderlab::wgsl
