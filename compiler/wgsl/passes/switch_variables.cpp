#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {

void hoistSwitchVariables(StageProgram& program) {
  ir::Builder build(*program.module);
  rewriteStatements(program, build, [&](const Stmt* stmt) {
    if (stmt->kind != StmtKind::Switch) return stmt;
    Statements ahead, cases;
    for (const Stmt* child : stmt->children) {
      const bool isAuthors = child->kind == StmtKind::Declare && !child->variable->name.empty();
      if (!isAuthors) {
        cases.push_back(child);
        continue;
      }
      ahead.push_back(build.declare(child->variable, nullptr));
      if (child->value != nullptr)
        cases.push_back(build.evaluate(build.assign(build.use(child->variable), child->value)));
    }
    if (ahead.empty()) return stmt;
    ahead.push_back(lower::withChildren(build, stmt, cases));
    return build.block(ahead);
  });
}

}  // namespace shaderlab::wgsl
