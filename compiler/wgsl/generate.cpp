#include "compiler/wgsl/generate.h"

#include "compiler/lower/columns.h"
#include "compiler/lower/passes.h"
#include "compiler/wgsl/passes/passes.h"
#include "compiler/wgsl/write.h"

namespace shaderlab::wgsl {

WrittenStage generate(const StageProgram& lowered, const lower::PassObserver& observer) {
  if (lowered.features.needOn(Target::Wgsl).version == 0) return {.stage = lowered.stage, .features = lowered.features};
  const lower::NamedPass passes[] = {
      {"switch-variables", hoistSwitchVariables},
      {"barriers", proveBarriersUniform},
      {"pointers", passPointers},
      {"textures", lowerTextureCalls},
      // The passes above may pick from matrices, and this one leaves operators on vectors.
      {"matrices", lower::lowerMatrices},
      {"operators", lowerOperators},
      // Follows a uniform down to a column.
      {"padded-uniforms", padUniforms},
      // Any pass above may have made an operation on constants.
      {"constants", settleConstants},
      {"deep-expressions", splitDeepExpressions},
      {"temporaries", lower::hoistSideEffects},
  };
  StageProgram program = copyOf(lowered);
  runPasses(passes, program, observer);
  return write(program, lowered);
}

}  // namespace shaderlab::wgsl
