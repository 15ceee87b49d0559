#include <algorithm>

#include "compiler/lower/liveness.h"

namespace shaderlab::lower {
namespace {

using ir::StmtKind;

class Sweeper {
 public:
  Sweeper(ir::Module& module, const Liveness& live) : build_(module), live_(live) {}

  /// Null where nothing is left.
  const Stmt* sweep(const Stmt* stmt) {
    if (stmt->kind == StmtKind::Evaluate) return effectsAsStatement(stmt->value);
    if (stmt->kind == StmtKind::Declare && !live_.has(stmt->variable)) return effectsAsStatement(stmt->value);
    std::vector<const Stmt*> children;
    bool isEmpty = true;
    for (const Stmt* child : stmt->children) {
      const Stmt* kept = sweep(child);
      isEmpty = isEmpty && kept == nullptr;
      if (kept != nullptr || stmt->kind != StmtKind::Block) children.push_back(kept != nullptr ? kept : nothing_);
    }
    if (isEmpty && (stmt->kind == StmtKind::Block || stmt->kind == StmtKind::If))
      return effectsAsStatement(stmt->value);
    Stmt copy = *stmt;
    copy.children = build_.module.arena.copy(children);
    if (stmt->value != nullptr) copy.value = valueOf(stmt->value);
    if (stmt->step != nullptr) copy.step = effectsOf(stmt->step);
    return build_.statement(copy);
  }

  const Stmt* sweepBody(const Stmt* body) {
    const Stmt* kept = sweep(body);
    return kept != nullptr ? kept : nothing_;
  }

 private:
  const Expr* withoutUnreadArguments(const Expr* call) {
    std::vector<const Expr*> arguments;
    for (std::size_t i = 0; i < call->operands.size(); ++i) {
      if (live_.has(call->function->parameters[i])) arguments.push_back(valueOf((*call)[i]));
    }
    return build_.make(*call, arguments);
  }

  const Expr* valueOf(const Expr* expr) {
    if (expr->op == Op::Call) return withoutUnreadArguments(expr);
    if (expr->op != Op::Sequence && expr->op != Op::Assign)
      return ir::mapOperands(build_, expr, [&](const Expr* operand) { return valueOf(operand); });
    ir::Sequence steps(build_);
    for (const Expr* step : expr->op == Op::Assign ? Exprs(&expr, 1) : expr->operands.first(expr->operands.size() - 1))
      addEffects(step, steps);
    return expr->op == Op::Assign ? steps.finish() : steps.finish(valueOf(expr->operands.back()));
  }

  void addEffects(const Expr* expr, ir::Sequence& steps) {
    if (!expr->writes) return;
    if (hasOwnEffect(expr)) return steps.add(valueOf(expr));
    if (expr->op == Op::Assign && live_.needs((*expr)[0]))
      return steps.add(ir::mapOperands(build_, expr, [&](const Expr* operand) { return valueOf(operand); }));
    for (const Expr* operand : expr->operands) addEffects(operand, steps);
  }

  /// Null where there are none.
  const Expr* effectsOf(const Expr* expr) {
    if (expr == nullptr || !expr->writes) return nullptr;
    ir::Sequence steps(build_);
    addEffects(expr, steps);
    const Expr* effects = steps.finish();
    return effects->writes ? effects : nullptr;
  }

  const Stmt* effectsAsStatement(const Expr* expr) {
    const Expr* effects = effectsOf(expr);
    return effects != nullptr ? build_.evaluate(effects) : nullptr;
  }

  ir::Builder build_;
  const Liveness& live_;
  const Stmt* nothing_ = build_.block({});
};

}  // namespace

void removeDeadCode(StageProgram& program) {
  const Liveness live = findLiveness(program);
  const auto isDead = [&](const auto* named) { return !live.has(named); };
  const auto hasDeadVariable = [&](const auto& entry) { return isDead(entry.variable); };
  std::erase_if(program.functions, isDead);
  Sweeper sweeper(*program.module, live);
  for (ir::Function* function : program.functions) function->body = sweeper.sweepBody(function->body);
  for (ir::Function* function : program.functions) std::erase_if(function->parameters, isDead);
  std::erase_if(program.globals, isDead);
  std::erase_if(program.constants, hasDeadVariable);
  std::erase_if(program.resources, hasDeadVariable);
  if (program.stage != Stage::Vertex) return;
  std::erase_if(program.inputs, hasDeadVariable);
  for (std::uint32_t i = 0; i < program.inputs.size(); ++i) program.inputs[i].location = i;
}

}  // namespace shaderlab::lower
