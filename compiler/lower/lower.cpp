#include "compiler/lower/passes.h"

namespace shaderlab::lower {

void lowerProgram(std::span<StageProgram> stages, const LoweringOptions& options, const PassObserver& observer) {
  const NamedPass passes[] = {
      // First, as a static may hold a texture.
      {"statics", initialiseStatics},
      // Follows calls, which the pass before has found to have no cycle.
      {"exponents", propagateExponents},
      // From here on, only what `main` reaches is touched.
      {"resources", [&](StageProgram& program) { resolveResources(program, options.fixedTextures); }},
      {"storage", lowerStorage},
      {"stage-rules", applyStageRules},
      {"intrinsics", expandIntrinsics},
      // Any pass above may have put a temporary into an expression.
      {"side-effects", hoistSideEffects},
      // Needs every use of a struct's field to be spelt out, and leaves the errors above to be found in all code.
      {"dead-code", removeDeadCode},
      // What the pass before has left of a function is often one line.
      {"helpers", inlineHelpers},
      {"long-chains", splitLongChains},
      // Last, so that a uniform whose only use was dropped takes no room.
      {"uniforms", gatherUniforms},
  };
  wrapEntryPoints(stages, options);
  for (StageProgram& program : stages) {
    if (observer) observer("entry-points", program);
    runPasses(passes, program, observer);
  }
  labelResources(stages);
}

}  // namespace shaderlab::lower
