#include "compiler/lower/passes.h"

namespace shaderlab::lower {

void prependToMain(StageProgram& program, std::vector<const Stmt*> statements) {
  if (statements.empty()) return;
  ir::Function& main = *program.functions.back();
  statements.insert(statements.end(), main.body->children.begin(), main.body->children.end());
  main.body = ir::Builder(*program.module).block(statements);
}

void lowerProgram(std::span<StageProgram> stages, const LoweringOptions& options) {
  wrapEntryPoints(stages, options);
  for (StageProgram& program : stages) {
    initialiseStatics(program);                        // First, as a static may hold a texture.
    resolveResources(program, options.fixedTextures);  // From here on, only what `main` reaches is touched.
    lowerStorage(program);                             // It makes matrices from words, so it precedes their pass.
    lowerMatrices(program);                            // It leaves operators on vectors,
    lowerTextures(program);                            // and so does this.
    lowerOperators(program, options);
    lowerLoops(program);      // Any pass above may have put a temporary into a condition.
    gatherUniforms(program);  // Last, so that a uniform whose only use was dropped takes no room.
  }
}

}  // namespace shaderlab::lower
