#include "compiler/driver/compile_variant.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>
#include <utility>

#include "compiler/driver/budgets.h"
#include "compiler/driver/document.h"
#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/ir/print.h"
#include "compiler/lower/dump.h"
#include "compiler/preprocess/lexer.h"
#include "compiler/targets/targets.h"
#include "compiler/wgsl/generate.h"

namespace shaderlab {
namespace {

/// The front-end runs of one variant, which its stages and targets share wherever the tokens would be the same.
class Pipeline {
 public:
  Pipeline(const ProgramPlan& plan, const Keywords& keywords, Goal goal)
      : plan_(plan), workspace_(plan.document->workspace), keywords_(keywords), goal_(goal) {}

  void aim(Target target) {
    values_ = switchValues(plan_.switches, keywords_, target, workspace_.conventionsOf(target));
  }

  Goal goal() const { return goal_; }

  /// The stages, which every variant with the same identity shares; null after an error.
  std::pair<Hash, const LinkedStages*> compileFor(Target target) {
    aim(target);
    const std::optional<Hash> identity = identify();
    if (!identity) return {};
    const LinkedStages& stages = workspace_.linked.get(*identity, [&] { return link(); });
    return {*identity, stages.empty() ? nullptr : &stages};
  }

  /// Stands for the program's reachable tokens, and so for its code. Nothing after an error.
  std::optional<Hash> identify() {
    Hasher hasher;
    for (const ProgramPlan::Entry& entry : plan_.entries) {
      const std::optional<Hash> tokens = tokensOf(entry.stage);
      if (!tokens) return std::nullopt;
      hasher.add(entry.stage, entry.name->id, *tokens);
    }
    return hasher.finish();
  }

  /// Comes before linking, which changes the modules.
  std::vector<const lint::Findings*> lint(Target target) {
    aim(target);
    std::vector<const lint::Findings*> all;
    for (const ProgramPlan::Entry& entry : plan_.entries) {
      const std::optional<Hash> tokens = tokensOf(entry.stage);
      if (!tokens) break;
      all.push_back(&plan_.findings.get(*tokens, [&] {
        FrontEnd* run = frontEndFor(entry.stage);
        return run != nullptr ? run->lint() : lint::Findings();
      }));
    }
    return all;
  }

  /// Checks, links and lowers the stages, and writes their text. Empty after an error.
  LinkedStages link(lower::FixedTextures fixed = {}, const lower::PassObserver& observer = {}) {
    std::vector<lower::StageProgram> stages;
    for (const ProgramPlan::Entry& entry : plan_.entries) {
      FrontEnd* run = frontEndFor(entry.stage);
      const auto check = [&] {
        stages.push_back({entry.stage, &run->module(), &run->entryPoint(entry), &run->reporter()});
        if (entry.stage == Stage::Vertex && plan_.deform != nullptr)
          stages.back().deform = run->module().findFunction(plan_.deform->text);
      };
      if (run == nullptr || !guard(run->reporter(), check)) return {};
    }
    const CodeOptions& options = workspace_.options.code;
    LinkedStages linked;
    guard(*stages[0].reporter, [&] {
      lower::lowerProgram(stages, {options.conventions.flipY, std::move(fixed)}, observer);
      LinkedStages interned;
      for (const lower::StageProgram& stage : stages) {
        if (const Target target = workspace_.options.targets[0]; observer && target == Target::Wgsl) {
          wgsl::generate(stage, observer);
        } else if (observer) {
          glsl::generate(stage, glsl::dialectFor(stage, target), options, observer);
        }
        interned.push_back(&workspace_.backend.intern(stage));
      }
      linked = std::move(interned);
    });
    return linked;
  }

  /// Null where preprocessing failed.
  FrontEnd* frontEndFor(Stage stage) {
    const std::vector<bool>& values = valuesFor(stage);
    for (FrontEnd& run : runs_) {
      if (run.holdsFor(values)) return run.reporter().failed() ? nullptr : &run;
    }
    FrontEnd& run = runs_.emplace_back(plan_, values, goal_ == Goal::Check);
    return guard(run.reporter(), [&] { run.preprocess(); }) ? &run : nullptr;
  }

  Diagnostics takeDiagnostics() {
    Diagnostics all;
    for (FrontEnd& run : runs_) {
      Diagnostics found = run.reporter().take();
      const auto aboutName = std::ranges::find_if(found, [](const Diagnostic& diagnostic) {
        return diagnostic.kind == DiagnosticKind::UndeclaredName || diagnostic.kind == DiagnosticKind::Redeclaration;
      });
      if (aboutName != found.end() && includesStandIn(run)) {
        aboutName->notes.push_back(
            {fmt::format("URP's headers are a stand-in for version {}; choose another with `--urp-version` or, {}",
                         plan_.document->project.urpVersion.describe(), urp::adviseOwnCopy(urp::kPackage))});
      }
      for (Diagnostic& diagnostic : found) all.push_back(std::move(diagnostic));
    }
    return all;
  }

 private:
  std::optional<Hash> tokensOf(Stage stage) {
    SwitchTree& known = plan_.reachableTokens[static_cast<std::size_t>(goal_)];
    if (const std::optional<Hash> tokens = known.find(valuesFor(stage))) return tokens;
    const FrontEnd* run = frontEndFor(stage);
    if (run == nullptr) return std::nullopt;
    known.add(run->seenSwitches(), values_, run->slice().hash);
    return run->slice().hash;
  }

  bool includesStandIn(FrontEnd& run) const {
    return std::ranges::any_of(run.reporter().trail().inclusions, [&](const Trail::Inclusion& inclusion) {
      return urp::isInStandIn(workspace_.sources.locate(inclusion.begin).file);
    });
  }

  const std::vector<bool>& valuesFor(Stage stage) {
    for (std::size_t i = 0; i < kStageCount; ++i) values_[i] = i == static_cast<std::size_t>(stage);
    return values_;
  }

  const ProgramPlan& plan_;
  Workspace& workspace_;
  const Keywords& keywords_;
  Goal goal_;
  std::vector<bool> values_;
  std::list<FrontEnd> runs_;
};

/// A failure may have been remembered from another file, so its diagnostics come from a fresh run.
Diagnostics explainFailure(const ProgramPlan& plan, const Keywords& keywords, Target target) {
  Pipeline pipeline(plan, keywords, Goal::Check);
  pipeline.aim(target);
  pipeline.link();
  Diagnostics diagnostics = pipeline.takeDiagnostics();
  const std::span<const Target> targets = plan.document->workspace.options.targets;
  for (Diagnostic& diagnostic : diagnostics) {
    if (!keywords.empty()) diagnostic.notes.push_back({fmt::format("with the keywords {}", fmt::join(keywords, " "))});
    if (target != targets[0]) diagnostic.notes.push_back({fmt::format("for the target {}", nameOf(target))});
  }
  return diagnostics;
}

backend::Outcome<std::shared_ptr<const Program>> generate(backend::Backend& backend, const LinkedStages& stages,
                                                          Target target, std::uint32_t version) {
  Program program;
  for (const backend::Backend::UniqueStage* stage : stages) {
    const auto& [module, failure] = backend.moduleFor(*stage, target, version);
    if (module == nullptr) {
      return {nullptr, fmt::format("internal error in the {} stage for {}; please report it: {}",
                                   nameOf(stage->sourceFor(target).stage), nameOf(target),
                                   failure.substr(0, failure.find('\n')))};
    }
    program.stages.push_back(module);
  }
  return {std::make_shared<const Program>(std::move(program))};
}

}  // namespace

CompiledVariant compileVariant(const ProgramPlan& plan, Keywords keywords, Goal goal,
                               const std::function<const lower::FixedTextures&()>& unusedTextures,
                               std::bitset<kTargetCount> excluded) {
  Workspace& workspace = plan.document->workspace;
  const CodeOptions& code = workspace.options.code;
  CompiledVariant result{{std::move(keywords)}};
  std::optional<Pipeline> pipeline(std::in_place, plan, result.variant.keywords, goal);
  if (goal == Goal::Check) result.findings = pipeline->lint(workspace.options.targets[0]);
  for (const Target target : workspace.options.targets) {
    const auto index = static_cast<std::size_t>(target);
    Hash identity;
    const LinkedStages* stages = nullptr;
    std::tie(identity, stages) = pipeline->compileFor(target);
    // Pruning goes by tokens, so odd code can mislead it. All of the user's code has the last word.
    if (stages == nullptr && pipeline->goal() == Goal::Build) {
      std::tie(identity, stages) = pipeline.emplace(plan, result.variant.keywords, Goal::Check).compileFor(target);
    }
    if (stages == nullptr && excluded[index]) {
      result.lacks[index] = "code that is for other renderers, and does not compile,";
      continue;
    }
    if (stages == nullptr) {
      result.diagnostics = explainFailure(plan, result.variant.keywords, target);
      break;
    }
    SamplerBudget budget{samplerLimit(target, code)};
    if (exceedsSamplers(*stages, target, budget.limit))
      budget = budgetSamplers(*stages, target, code, unusedTextures ? unusedTextures() : lower::FixedTextures());
    if (!budget.fixed.empty()) {
      identity = Hasher().add(identity, budget.fixed).finish();
      stages = &workspace.linked.get(identity, [&] {
        Pipeline fresh(plan, result.variant.keywords, pipeline->goal());  // Lowering has used up the other's modules.
        fresh.aim(target);
        return fresh.link(budget.fixed);
      });
    }
    Features::Need need = workspace.backend.versionFor(*stages, target);
    if (need.version != 0 && exceedsSamplers(*stages, target, budget.limit)) {
      need = {0, describeSamplerLimit(budget.limit)};
      result.exceedsSamplers = true;
    }
    if (need.version == 0) {
      result.lacks[index] = need.reason;
      continue;
    }
    for (const auto& [name, color] : budget.fixed) result.fixedTextures.emplace_back(target, name);
    std::ranges::move(checkPromises(*stages, target, workspace, plan.home), std::back_inserter(result.diagnostics));
    if (hasErrors(result.diagnostics)) break;
    if (goal == Goal::Check) continue;

    const auto& [program, failure] = workspace.programs.get(Hasher().add(identity, target).finish(), [&] {
      return generate(workspace.backend, *stages, target, need.version);
    });
    result.variant.programs[index] = program;
    if (program != nullptr) continue;
    result.diagnostics.push_back(
        diagnose(Severity::Error, DiagnosticKind::Internal, failure, workspace.sources.locate(plan.home)));
    break;
  }
  return result;
}

Diagnostic unavailable(const ProgramPlan& plan, std::string_view lack, Target target, Severity severity) {
  return diagnose(severity, DiagnosticKind::Unavailable, fmt::format("{} is not available on {}", lack, nameOf(target)),
                  plan.document->workspace.sources.locate(plan.home));
}

Inspection dumpVariant(const ProgramPlan& plan, const Keywords& keywords, View view) {
  const Target target = plan.document->workspace.options.targets[0];
  Pipeline pipeline(plan, keywords, Goal::Build);
  pipeline.aim(target);
  std::string text;
  if (view == View::Glsl) {
    for (const backend::Backend::UniqueStage* stage : pipeline.link())
      text += fmt::format("// {} stage\n{}", nameOf(stage->sourceFor(target).stage), stage->sourceFor(target).text);
  } else if (view == View::Passes) {
    std::array<std::string, kStageCount> latest;
    pipeline.link({}, [&](std::string_view pass, const lower::StageProgram& stage) {
      std::string& before = latest[static_cast<std::size_t>(stage.stage)];
      if (std::string after = lower::dump(stage); after != before)
        text += fmt::format("// {} stage, after {}\n{}", nameOf(stage.stage), pass, before = std::move(after));
    });
  } else {
    const FrontEnd* previous = nullptr;
    for (const ProgramPlan::Entry& entry : plan.entries) {
      FrontEnd* run = pipeline.frontEndFor(entry.stage);
      if (run == nullptr || std::exchange(previous, run) == run) continue;
      if (view == View::Source) text += layOut(run->slice().tokens());
      if (view == View::Ir) guard(run->reporter(), [&] { text += ir::print(run->module()); });
    }
  }
  return {std::move(text), pipeline.takeDiagnostics()};
}

}  // namespace shaderlab
