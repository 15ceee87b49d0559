#include <algorithm>
#include <unordered_set>

#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

using ir::Intrinsic;

bool isLoop(const Stmt* stmt) { return stmt->kind == StmtKind::Loop || stmt->kind == StmtKind::DoWhile; }

/// Whether a barrier follows the place that each kind of jump skips.
struct Skipped {
  bool byReturn = false;
  bool byBreak = false;
  bool byContinue = false;
};

bool skipsBarrier(const Stmt* stmt, Skipped skipped) {
  if (isLoop(stmt)) skipped.byContinue = false;
  if (isLoop(stmt) || stmt->kind == StmtKind::Switch) skipped.byBreak = false;
  return (stmt->kind == StmtKind::Return && skipped.byReturn) || (stmt->kind == StmtKind::Break && skipped.byBreak) ||
         (stmt->kind == StmtKind::Continue && skipped.byContinue) ||
         std::ranges::any_of(stmt->children, [&](const Stmt* child) { return skipsBarrier(child, skipped); });
}

class Prover {
 public:
  explicit Prover(StageProgram& program) : program_(program), build_(*program.module) {}

  void run() {
    for (ir::Function* function : program_.functions) {
      if (!waits(function->body)) continue;
      waiting_.insert(function);
      findUniformLocals(function->body);
      function->body = prove(function->body, {});
    }
  }

 private:
  bool waits(const Stmt* stmt) const {
    bool found = false;
    ir::forEachExpr(stmt, [&](const Expr* expr) {
      found = found || expr->calls(Intrinsic::AllSync) || expr->calls(Intrinsic::DeviceSync) ||
              expr->calls(Intrinsic::GroupSync) || (expr->op == Op::Call && waiting_.contains(expr->function));
    });
    return found;
  }

  bool isPlainlyUniform(const Expr* expr) const {
    if (expr->op != Op::Variable)
      return expr->op != Op::Call &&
             std::ranges::all_of(expr->operands, [&](const Expr* e) { return isPlainlyUniform(e); });
    const Variable* variable = expr->variable;
    return variable->isConstant || variable->storage == ir::Storage::Uniform || uniformLocals_.contains(variable);
  }

  /// Those with a uniform first value, which nothing changes but the step of a loop that waits.
  void findUniformLocals(const Stmt* body) {
    std::unordered_set<const Expr*> steps;
    std::unordered_set<const Variable*> varying;
    ir::forEachStmt(body, [&](const Stmt* stmt) {
      if (stmt->kind != StmtKind::Loop || stmt->children.size() < 2 || !waits(stmt)) return;
      for (const Stmt* step : stmt->children[1]->children) steps.insert(step->value);
    });
    ir::forEachExpr(body, [&](const Expr* expr) {
      ir::forEachWritten(expr, [&](const Variable* variable) {
        uniformLocals_.insert(variable);  // A step may read its own counter.
        if (!steps.contains(expr) || !isPlainlyUniform(expr)) varying.insert(variable);
        uniformLocals_.erase(variable);
      });
    });
    ir::forEachStmt(body, [&](const Stmt* stmt) {
      const bool startsUniform = stmt->kind == StmtKind::Declare && stmt->value && isPlainlyUniform(stmt->value);
      if (startsUniform && !varying.contains(stmt->variable)) uniformLocals_.insert(stmt->variable);
    });
  }

  const Expr* throughMemory(const Expr* value) {
    if (shared_ == nullptr) {
      shared_ = build_.module.addVariable({"agreed", ir::scalarType(Scalar::Int), ir::Storage::Shared});
      program_.globals.push_back(shared_);
    }
    ir::Sequence steps(build_);
    steps.add(build_.assign(build_.use(shared_), build_.convert(value, Scalar::Int)));
    const Expr* loaded = steps.save(build_.intrinsic(Intrinsic::GroupLoad, {build_.use(shared_)}));
    return steps.finish(build_.convert(loaded, value->type->scalar));
  }

  const Stmt* prove(const Stmt* stmt, Skipped skipped) {
    if (stmt->children.empty()) return stmt;
    const bool holdsBarrier = waits(stmt);
    if (!holdsBarrier && !skipsBarrier(stmt, skipped)) return stmt;
    if (isLoop(stmt) || stmt->kind == StmtKind::Switch) skipped.byBreak = true;
    if (isLoop(stmt)) skipped.byReturn = skipped.byContinue = true;
    Stmt copy = *stmt;
    const std::span<const Stmt*> children = build_.module.arena.copy(stmt->children);
    for (auto child = children.rbegin(); child != children.rend(); ++child) {
      *child = prove(*child, skipped);
      if (stmt->kind != StmtKind::If) skipped.byReturn = skipped.byReturn || waits(*child);
    }
    copy.children = children;
    if (stmt->value != nullptr && !isPlainlyUniform(stmt->value)) copy.value = throughMemory(stmt->value);
    return build_.statement(copy);
  }

  StageProgram& program_;
  ir::Builder build_;
  std::unordered_set<const ir::Function*> waiting_;
  std::unordered_set<const Variable*> uniformLocals_;
  const Variable* shared_ = nullptr;
};

}  // namespace

void proveBarriersUniform(StageProgram& program) {
  if (program.stage == Stage::Compute) Prover(program).run();
}

}  // namespace shaderlab::wgsl
