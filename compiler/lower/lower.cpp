#include "compiler/lower/passes.h"

namespace shaderlab::lower {

void prependToMain(StageProgram& program, std::vector<const Stmt*> statements) {
  if (statements.empty()) return;
  ir::Function& main = *program.functions.back();
  for (const Stmt* statement : main.body->children) statements.push_back(statement);
  main.body = ir::Builder(*program.module).block(statements);
}

void lowerProgram(std::span<StageProgram> stages, const LoweringOptions& options,
                  const std::function<void(const StageProgram&)>& afterEachPass) {
  const std::function<void(StageProgram&)> passes[] = {
      // First, as a static may hold a texture.
      initialiseStatics,
      // Follows calls, which the pass before has found to have no cycle.
      propagateExponents,
      // From here on, only what `main` reaches is touched.
      [&](StageProgram& program) { resolveResources(program, options.fixedTextures); },
      // Makes matrices from words, so it precedes their pass.
      lowerStorage,
      // These two leave operators on vectors.
      lowerMatrices,
      lowerTextures,
      [&](StageProgram& program) { lowerOperators(program, options); },
      // Needs every use of a struct's field to be spelt out, and leaves the errors above to be found in all code.
      removeDeadCode,
      // Any pass above may have put a temporary into a condition.
      lowerLoops,
      enforceSizeLimits,
      // Last, so that a uniform whose only use was dropped takes no room.
      gatherUniforms,
  };
  wrapEntryPoints(stages, options);
  for (StageProgram& program : stages) {
    for (const auto& pass : passes) {
      pass(program);
      if (afterEachPass) afterEachPass(program);
    }
  }
}

}  // namespace shaderlab::lower
