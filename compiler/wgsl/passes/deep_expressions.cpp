#include <algorithm>

#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

/// Parsers stop at 128 levels, which blocks count towards, and an intrinsic's text may take several.
constexpr std::uint32_t kDeepest = 24;

/// Sets `depth` to that of the result.
const Expr* split(ir::Builder& build, const Expr* expr, std::uint32_t& depth) {
  depth = 0;
  const Expr* result = ir::mapOperands(build, expr, [&](const Expr* operand) {
    std::uint32_t below = 0;
    operand = split(build, operand, below);
    depth = std::max(depth, below + 1);
    return operand;
  });
  if (depth < kDeepest || isAccess(expr->op) || expr->op == Op::BufferWord || expr->op == Op::Sequence ||
      expr->type->isVoid())
    return result;
  depth = 0;
  ir::Sequence steps(build);
  return steps.finish(steps.save(result));
}

}  // namespace

void splitDeepExpressions(StageProgram& program) {
  ir::Builder build(*program.module);
  for (ir::Function* function : program.functions) {
    function->body = ir::mapExprs(build, function->body, [&](const Expr* expr) {
      std::uint32_t depth = 0;
      return expr->size > kDeepest ? split(build, expr, depth) : expr;
    });
  }
}

}  // namespace shaderlab::wgsl
