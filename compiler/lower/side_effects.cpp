#include <algorithm>
#include <unordered_map>

#include "compiler/lower/passes.h"

namespace shaderlab::lower {
namespace {

bool isTemporary(const Expr* expr) {
  return expr->op == Op::Variable && expr->variable->storage == ir::Storage::Temporary;
}

/// Whether it changes what an earlier operand may have read. Each value of a temporary gets a local of its own.
bool changesState(const Expr* expr) {
  if (!expr->writes) return false;
  if (hasOwnEffect(expr) || (expr->op == Op::Assign && !isTemporary((*expr)[0]))) return true;
  return std::any_of(expr->operands.begin(), expr->operands.end(), changesState);
}

/// Whether no effect can change its value.
bool isSettled(const Expr* expr) {
  if (expr->op == Op::Variable) return expr->variable->isConstant || expr->type->isObject();
  return !expr->derives && expr->op != Op::BufferWord &&
         std::all_of(expr->operands.begin(), expr->operands.end(), isSettled);
}

bool isPartOfPlace(const Expr* expr) { return isAccess(expr->op) || expr->op == Op::BufferWord; }

class Hoister {
 public:
  explicit Hoister(ir::Module& module) : build_(module) {}

  /// For a block, or the statements of a switch.
  const Stmt* hoistInside(const Stmt* stmt) {
    Statements children;
    children.reserve(stmt->children.size());
    for (const Stmt* child : stmt->children) hoist(child, children);
    return withChildren(build_, stmt, children);
  }

 private:
  void hoist(const Stmt* stmt, Statements& out) {
    if (stmt->kind == StmtKind::Block || stmt->kind == StmtKind::Switch) {
      stmt = hoistInside(stmt);
    } else if (!stmt->children.empty()) {
      Statements blocks;
      for (const Stmt* block : stmt->children) blocks.push_back(hoistInside(block));
      stmt = withChildren(build_, stmt, blocks);
    }
    if (stmt->value == nullptr || !stmt->value->writes) {
      if (stmt->kind != StmtKind::Evaluate) out.push_back(stmt);
      return;
    }
    // An expression may be shared between statements, so each has temporaries of its own.
    locals_.clear();
    out_ = &out;
    build_.span = stmt->span;
    if (stmt->kind == StmtKind::Evaluate) return perform(stmt->value);
    if (stmt->kind == StmtKind::Loop || stmt->kind == StmtKind::DoWhile) return out.push_back(testInside(*stmt));
    Stmt copy = *stmt;
    copy.value = stmt->kind == StmtKind::Declare ? outermost(stmt->value) : value(stmt->value);
    out.push_back(build_.statement(copy));
  }

  /// A condition with effects becomes a `break`: before the body, or in the step, which `continue` reaches too.
  const Stmt* testInside(Stmt loop) {
    Statements test;
    out_ = &test;
    const Expr* condition = value(loop.value);
    test.push_back(build_.ifThen(build_.unary(Op::Not, condition), {build_.statement({StmtKind::Break})}));
    Statements blocks(loop.children.begin(), loop.children.end());
    if (loop.kind == StmtKind::Loop) {
      test.push_back(blocks[0]);
      blocks[0] = build_.block(test);
    } else {
      blocks.push_back(build_.block(test));
    }
    return build_.statement({StmtKind::Loop, loop.hint, loop.span, nullptr, nullptr, build_.module.arena.copy(blocks)});
  }

  /// `first` may be null.
  const Expr* declare(const Type* type, const Expr* first) {
    const Variable* local = build_.module.addVariable({"", type});
    out_->push_back(build_.declare(local, first));
    return build_.use(local);
  }

  /// Writes its effects, and drops its value.
  void perform(const Expr* expr) {
    if (!expr->writes) return;
    if (expr->op == Op::Assign && isTemporary((*expr)[0])) {
      const Expr* local = declare((*expr)[0]->type, outermost((*expr)[1]));
      locals_[(*expr)[0]->variable] = local;
    } else if (expr->op == Op::Assign) {
      const Expr* target = place((*expr)[0], changesState((*expr)[1]));
      out_->push_back(build_.evaluate(build_.make(*expr, std::array{target, outermost((*expr)[1])})));
    } else if (expr->calls(ir::Intrinsic::Clip)) {
      out_->push_back(build_.ifThen(value((*expr)[0]), {build_.statement({StmtKind::Discard, {}, expr->span})}));
    } else if (hasOwnEffect(expr)) {
      out_->push_back(build_.evaluate(withPureOperands(expr)));
    } else {
      for (const Expr* operand : expr->operands) perform(operand);
    }
  }

  /// Writes the steps of a sequence, and returns what is left of it.
  const Expr* afterSteps(const Expr* expr) {
    for (; expr->op == Op::Sequence; expr = expr->operands.back()) {
      for (const Expr* step : expr->operands.first(expr->operands.size() - 1)) perform(step);
    }
    return expr;
  }

  /// The value, with no effect but perhaps that of its outermost operation.
  const Expr* outermost(const Expr* expr) {
    expr = afterSteps(expr);
    if (!isTemporary(expr)) return isPartOfPlace(expr) ? place(expr, false) : withPureOperands(expr);
    const auto [local, isNew] = locals_.try_emplace(expr->variable);
    if (isNew) local->second = declare(expr->type, nullptr);
    return local->second;
  }

  /// The value, with no effect. With `mustLast`, later effects do not change it.
  const Expr* value(const Expr* expr, bool mustLast = false) {
    expr = outermost(expr);
    return expr->writes || (mustLast && !isSettled(expr)) ? declare(expr->type, expr) : expr;
  }

  /// The same place. With `mustLast`, later effects do not move it.
  const Expr* place(const Expr* expr, bool mustLast) {
    expr = afterSteps(expr);
    if (!isPartOfPlace(expr)) return value(expr, mustLast && expr->op != Op::Variable);
    const bool hasIndex = expr->operands.size() == 2;
    std::array<const Expr*, 2> operands = {place((*expr)[0], mustLast || (hasIndex && changesState((*expr)[1])))};
    if (hasIndex) operands[1] = value((*expr)[1], mustLast);
    const Exprs changed(operands.data(), expr->operands.size());
    return std::ranges::equal(changed, expr->operands) ? expr : build_.make(*expr, changed);
  }

  /// Operands are evaluated left to right, so those before the last that changes state are saved.
  const Expr* withPureOperands(const Expr* expr) {
    std::size_t saved = expr->writes ? expr->operands.size() : 0;
    while (saved > 0 && !changesState((*expr)[--saved])) {
    }
    std::size_t next = 0;
    return ir::mapOperands(build_, expr, [&](const Expr* operand) {
      const std::size_t i = next++;
      return writesOperand(expr, i) ? place(operand, i < saved) : value(operand, i < saved);
    });
  }

  ir::Builder build_;
  Statements* out_ = nullptr;
  std::unordered_map<const Variable*, const Expr*> locals_;  ///< What each temporary stands for now.
};

}  // namespace

void hoistSideEffects(StageProgram& program) {
  Hoister hoister(*program.module);
  for (ir::Function* function : program.functions) function->body = hoister.hoistInside(function->body);
}

}  // namespace shaderlab::lower
