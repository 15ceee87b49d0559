#include "compiler/glsl/generate.h"

#include <algorithm>
#include <utility>

#include "compiler/glsl/passes/passes.h"
#include "compiler/glsl/write.h"
#include "compiler/lower/columns.h"
#include "compiler/lower/passes.h"
#include "compiler/targets/targets.h"

namespace shaderlab::glsl {

Dialect dialectFor(const StageProgram& program, Target target) {
  const TargetTraits& traits = traitsOf(target);
  const auto sampled = std::ranges::count_if(program.resources, [](const lower::ResourceVariable& entry) {
    return entry.resource.kind == ResourceKind::SampledTexture;
  });
  // While pairs fit they stay, because engines such as SDL give a sampler its texture's slot.
  return {traits.sharesSamplers && std::cmp_greater(sampled, traits.samplers),
          traits.lacksComparingGather && gathersComparisons(program),
          traits.mistypesPaddedUniforms && passesPaddedUniforms(program),
          traits.misplacesIndexedInputs && indexesInputs(program),
          traits.hostsInnerStages && program.stage > Stage::Vertex && program.stage < Stage::Fragment};
}

StageSource generate(const StageProgram& lowered, Dialect dialect, const CodeOptions& options,
                     const lower::PassObserver& observer) {
  const auto onlyIf = [](bool isNeeded, void (*pass)(StageProgram&)) {
    return isNeeded ? pass : +[](StageProgram&) {};
  };
  hlsl::HostedInterface hosted;
  const lower::NamedPass passes[] = {
      {"hosted-stage",
       [&](StageProgram& program) {
         if (dialect.isHosted) hosted = hlsl::moveInterfaceToGlobals(program);
       }},
      {"deep-structs", flattenDeepStructs},
      {"indexed-inputs", onlyIf(dialect.avoidsIndexedInputs, detachIndexedInputs)},
      {"comparing-gathers", onlyIf(dialect.avoidsComparingGather, expandComparingGathers)},
      {"shadow-levels", lowerShadowLevels},
      {"padded-uniforms", onlyIf(dialect.avoidsPaddedUniforms, copyPaddedUniforms)},
      // The passes above may pick from matrices, and this one leaves operators on vectors.
      {"matrices", lower::lowerMatrices},
      {"operators", [&](StageProgram& program) { lowerOperators(program, options.reducedPrecision); }},
      // Any pass above may have put a temporary into an expression, and so into a loop's step.
      {"temporaries", lower::hoistSideEffects},
      {"loop-steps", lowerLoopSteps},
      {"discards", wrapDiscards},
  };
  StageProgram program = copyOf(lowered);
  runPasses(passes, program, observer);
  const std::size_t branches = enforceSizeLimits(program);
  StageSource source = write(program, dialect, hosted, options);
  source.branches = branches;
  return source;
}

}  // namespace shaderlab::glsl
