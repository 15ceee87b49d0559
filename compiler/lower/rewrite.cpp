#include "compiler/lower/rewrite.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "compiler/ir/fold.h"

namespace shaderlab::lower {

const Stmt* withChildren(ir::Builder& build, const Stmt* stmt, const Statements& children) {
  if (std::ranges::equal(children, stmt->children)) return stmt;
  Stmt copy = *stmt;
  copy.children = build.module.arena.copy(children);
  return build.statement(copy);
}

StageProgram copyOf(const StageProgram& program) {
  StageProgram copy = program;
  std::unordered_map<const ir::Function*, const ir::Function*> copies;
  for (ir::Function*& function : copy.functions) {
    const ir::Function* original = function;
    copies[original] = function = &copy.module->functions.emplace_back(*original);
  }
  ir::Builder build(*copy.module);
  rewriteBottomUp(copy, build, [&](const Expr* expr) {
    return expr->op == Op::Call ? build.call(copies.at(expr->function), expr->operands) : expr;
  });
  return copy;
}

const Expr* evaluatingAllOperands(ir::Builder& build, const Expr* expr) {
  return withBoundOperands(build, expr, [&](Exprs operands) { return build.make(*expr, operands); });
}

const Expr* scalarByScalar(ir::Builder& build, const Expr* expr) {
  return withBoundOperands(build, expr, [&](Exprs operands) {
    std::vector<const Expr*> results;
    for (unsigned i = 0; i < expr->type->components; ++i) {
      results.push_back(build.intrinsic(expr->intrinsic, ir::scalarType(expr->type->scalar),
                                        std::array{build.lanes(operands[0], i)}));
    }
    return build.construct(expr->type, results);
  });
}

const Expr* withoutDivisionByZero(ir::Builder& build, const Expr* expr) {
  const std::optional<double> divisor = isFloating(expr->type->scalar) ? ir::foldUniform((*expr)[1]) : std::nullopt;
  if (divisor != 0.0) return expr;
  return build.binary(Op::Multiply, (*expr)[0], build.filled(expr->type, std::copysign(HUGE_VAL, divisor.value_or(0))));
}

}  // namespace shaderlab::lower
