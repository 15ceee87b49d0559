#include "compiler/lower/passes.h"

namespace shaderlab::lower {
namespace {

using ir::StmtKind;

const Stmt* testInside(ir::Builder& build, Stmt loop) {
  const Stmt* test = build.ifThen(build.unary(Op::Not, loop.value), {build.statement({StmtKind::Break})});
  const Stmt* body = loop.children[0];
  const bool testsFirst = loop.kind == StmtKind::Loop;
  loop.kind = StmtKind::Loop;
  loop.value = nullptr;
  if (testsFirst) {
    loop.children = build.module.arena.copy({build.block({test, body})});
    return build.statement(loop);
  }
  // `continue` must still reach the test, so it stands at the top, and the first round skips it.
  const Variable* again = build.module.addVariable({"again", ir::scalarType(Scalar::Bool)});
  loop.step = build.assign(build.use(again), build.constant(Scalar::Bool, 1));
  loop.children = build.module.arena.copy({build.block({build.ifThen(build.use(again), {test}), body})});
  return build.block({build.declare(again, build.constant(Scalar::Bool, 0)), build.statement(loop)});
}

bool hasChangingCondition(const Stmt* stmt) {
  return (stmt->kind == StmtKind::Loop || stmt->kind == StmtKind::DoWhile) && stmt->value != nullptr &&
         stmt->value->writes;
}

const Stmt* lower(ir::Builder& build, const Stmt* stmt) {
  if (stmt->children.empty()) return stmt;
  Stmt copy = *stmt;
  const std::span<const Stmt*> children = build.module.arena.copy(stmt->children);
  for (const Stmt*& child : children) child = lower(build, child);
  copy.children = children;
  return hasChangingCondition(stmt) ? testInside(build, copy) : build.statement(copy);
}

}  // namespace

void lowerLoops(StageProgram& program) {
  ir::Builder build(*program.module);
  for (ir::Function* function : program.functions) function->body = lower(build, function->body);
}

}  // namespace shaderlab::lower
