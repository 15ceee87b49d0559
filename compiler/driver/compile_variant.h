// One variant, from text to the code of each target.
#pragma once

#include <bitset>

#include "compiler/driver/program_plan.h"
#include "compiler/lower/lower.h"
#include "shaderlab/compiler.h"

namespace shaderlab {

struct CompiledVariant {
  Variant variant;  ///< Has no programs where the goal is to check.
  /// By target: what the target lacks for this variant; else empty.
  std::array<std::string_view, kTargetCount> lacks = {};
  /// By target: the textures that were built in as their colour. See budgets.h.
  std::vector<std::pair<Target, std::string>> fixedTextures;
  bool exceedsSamplers = false;  ///< That is what some target lacks.
  Diagnostics diagnostics;
  std::vector<const lint::Findings*> findings;  ///< By stage, where the goal is to check.
};

/// `keywords` are sorted. `unusedTextures` is asked only where a target has too few samplers. On the targets that the
/// shader itself has `excluded`, code that does not compile is no error.
CompiledVariant compileVariant(const ProgramPlan& plan, Keywords keywords, Goal goal,
                               const std::function<const lower::FixedTextures&()>& unusedTextures = {},
                               std::bitset<kTargetCount> excluded = {});

Diagnostic unavailable(const ProgramPlan& plan, std::string_view lack, Target target, Severity severity);

/// One of the forms that the variant has on the way, for the first target.
Inspection dumpVariant(const ProgramPlan& plan, const Keywords& keywords, View view);

}  // namespace shaderlab
