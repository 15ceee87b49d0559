// A derivative needs the neighbouring pixels to be in the same round of the loop. A value varies if it comes from a
// texture or from the parameters of a function that nothing calls; the order of assignments is not looked at.
#include <algorithm>
#include <unordered_set>
#include <utility>

#include "compiler/ir/walk.h"
#include "compiler/lint/program.h"

namespace shaderlab::lint {
namespace {

using ir::Expr;
using ir::Op;
using ir::Stmt;
using ir::StmtKind;

class Loops {
 public:
  explicit Loops(const ProgramInput& input) : input_(input), varies_(input.module.variableCount) {}

  void check() {
    std::vector<const ir::Function*> functions;
    std::unordered_set<const ir::Function*> called;
    for (const ir::Function& function : input_.module.functions) {
      if (function.body == nullptr) continue;
      functions.push_back(&function);
      ir::forEachExpr(function.body, [&](const Expr* expr) {
        if (expr->op == Op::Call) called.insert(expr->function);
        if (derives(expr)) deriving_.insert(&function);
      });
    }
    for (const ir::Function* function : functions) {
      for (const ir::Variable* parameter : function->parameters) varies_[parameter->id] = !called.contains(function);
    }
    constexpr int kMostRounds = 16;
    for (int round = 0; round < kMostRounds && std::exchange(hasChanged_, false); ++round) {
      for (const ir::Function* function : functions) spread(*function);
    }
    for (const ir::Function* function : usersFunctions(input_.module)) visit(function->body, false);
  }

 private:
  bool derives(const Expr* expr) const {
    if (expr->op == Op::Call) return deriving_.contains(expr->function);
    if (expr->op == Op::Intrinsic) return isDerivative(expr->intrinsic);
    return expr->op == Op::Texture && expr->texture.action == ir::TextureAction::Sample &&
           expr->operand(ir::Role::Level) == nullptr && expr->operand(ir::Role::Ddx) == nullptr;
  }

  bool varies(const Expr* expr) const {
    if (expr->op == Op::Variable) return varies_[expr->variable->id];
    if (derives(expr)) return true;
    return std::ranges::any_of(expr->operands, [&](const Expr* operand) { return varies(operand); });
  }

  void mark(const ir::Variable* variable) {
    hasChanged_ = hasChanged_ || !varies_[variable->id];
    varies_[variable->id] = true;
  }

  void spread(const ir::Function& function) {
    ir::forEachStmt(function.body, [&](const Stmt* stmt) {
      if (stmt->kind == StmtKind::Declare && stmt->value != nullptr && varies(stmt->value)) mark(stmt->variable);
    });
    ir::forEachExpr(function.body, [&](const Expr* expr) {
      if ((expr->op != Op::Assign && expr->op != Op::Call) || !varies(expr)) return;
      ir::forEachWritten(expr, [&](const ir::Variable* variable) { mark(variable); });
      for (std::size_t i = 0; expr->op == Op::Call && i < expr->operands.size(); ++i) {
        if (varies((*expr)[i])) mark(expr->function->parameters[i]);
      }
    });
  }

  /// Whether some pixels leave the loop round the statement there, and others do not.
  bool leavesUnevenly(const Stmt* stmt, bool isUneven, bool isInner) const {
    if (stmt->kind == StmtKind::Return || (stmt->kind == StmtKind::Break && !isInner)) return isUneven;
    isUneven = isUneven || (stmt->kind == StmtKind::If && varies(stmt->value));
    isInner = isInner || (stmt->kind >= StmtKind::Loop && stmt->kind <= StmtKind::Switch);
    return std::ranges::any_of(stmt->children,
                               [&](const Stmt* child) { return leavesUnevenly(child, isUneven, isInner); });
  }

  void visit(const Stmt* stmt, bool inVaryingLoop) {
    if ((stmt->kind == StmtKind::Loop || stmt->kind == StmtKind::DoWhile) && stmt->hint != ir::Hint::Unroll) {
      inVaryingLoop = inVaryingLoop || (stmt->value != nullptr && varies(stmt->value)) ||
                      leavesUnevenly(stmt->children[0], false, false);
    }
    if (inVaryingLoop && stmt->value != nullptr) {
      ir::forEachExpr(stmt->value, [&](const Expr* expr) {
        if (!derives(expr)) return;
        input_.warn(DiagnosticKind::LoopDerivative, input_.reporter.trail().outermost(expr->span),
                    "this takes a derivative in a loop whose length differs between pixels; "
                    "give the mip level, or take the derivatives before the loop");
      });
    }
    for (const Stmt* child : stmt->children) visit(child, inVaryingLoop);
  }

  const ProgramInput& input_;
  std::vector<bool> varies_;  ///< By the variable's id.
  std::unordered_set<const ir::Function*> deriving_;
  bool hasChanged_ = true;
};

}  // namespace

void findLoopDerivatives(const ProgramInput& input) { Loops(input).check(); }

}  // namespace shaderlab::lint
