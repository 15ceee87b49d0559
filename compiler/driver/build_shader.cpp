#include "compiler/driver/build_shader.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "compiler/driver/budgets.h"
#include "compiler/driver/compile_variant.h"
#include "compiler/driver/lints.h"
#include "compiler/support/spelling.h"
#include "compiler/targets/targets.h"
#include "compiler/variants/shortcuts.h"
#include "runtime/renderers.h"

namespace shaderlab {
namespace {

/// One pass's share of the work.
struct PassJob {
  const ShaderPlan::Entry* entry = nullptr;
  std::size_t first = 0;  ///< Its variants in the list of all.
  std::size_t end = 0;
  std::bitset<kTargetCount> excluded;
};

class ShaderBuilder {
 public:
  ShaderBuilder(ShaderPlan& plan, ShaderContext& context, Goal goal, Coverage coverage)
      : plan_(plan),
        context_(context),
        goal_(goal),
        coverage_(coverage),
        workspace_(plan.document->workspace),
        options_(workspace_.options) {}

  void run() {
    if (goal_ == Goal::Build) context_.findMaterials(plan_);
    compileOwnPasses();
    const std::vector<Target> bare = skipUnavailable();
    if (bare.empty() || hasErrors(plan_.diagnostics)) return;
    // Unity takes too many samplers for an error, not for a reason to fall back. On Direct3D it lacks nothing.
    if (!exceedsSamplers_ && std::ranges::find(bare, Target::Hlsl) == bare.end() && borrowWholeFallback(plan_)) {
      const sl::Shader& written = plan_.document->ir;
      for (const Target target : bare) {
        plan_.diagnostics.push_back(plan_.document->diagnostic(
            Severity::Warning, DiagnosticKind::Fallback, written.fallbackName,
            fmt::format("no SubShader can run on {}, so `{}` stands in there", nameOf(target), written.fallback)));
      }
      return compilePasses([](int subshader) { return subshader == PassAddress::kFallback; });
    }
    for (Diagnostic& diagnostic : plan_.diagnostics) {
      if (diagnostic.kind == DiagnosticKind::Unavailable) diagnostic.severity = Severity::Error;
    }
  }

  /// Of the shader's own programs, in the order of their variants.
  std::vector<const lint::Findings*> findings;

 private:
  Location placeOf(const ShaderPlan::Entry& entry) const { return workspace_.sources.locate(entry.program->home); }

  const lower::FixedTextures& unusedTextures() {
    std::call_once(foundUnused_, [&] { unused_ = shaderlab::unusedTextures(plan_.shader, context_.usedTextures()); });
    return unused_;
  }

  void reportFixedTextures(const ShaderPlan::Entry& entry, std::span<const CompiledVariant> variants) {
    std::map<Target, std::set<std::string_view>> fixed;
    for (const CompiledVariant& compiled : variants) {
      for (const auto& [target, name] : compiled.fixedTextures) fixed[target].insert(name);
    }
    for (const auto& [target, names] : fixed) {
      Diagnostic& warning = plan_.diagnostics.emplace_back(unavailable(
          *entry.program, describeSamplerLimit(samplerLimit(target, options_.code)), target, Severity::Warning));
      warning.notes = {{fmt::format("no material sets these, so they are built in as their default colours: {}",
                                    fmt::join(names, " "))},
                       {"to keep a texture, give a material that sets it with `--material`"}};
      if (traitsOf(target).devicesHaveMoreSamplers)
        warning.notes.push_back({"where your devices have more, say so with `--max-samplers`"});
    }
  }

  std::vector<Keywords> variantsOf(const ShaderPlan::Entry& entry) {
    const Pass& pass = plan_.pass(entry.address);
    if (!isWanted(pass, options_.variants)) return {};
    if (goal_ == Goal::Check) {
      std::vector<Keywords> variants = coverKeywords(pass.keywordSets, options_.variants, plan_.shader.properties);
      if (coverage_ == Coverage::DefaultVariants) variants.resize(1);
      return variants;
    }
    const Selection selection = context_.select(pass, plan_);
    if (selection.count() <= static_cast<double>(options_.variants.limit)) return selection.list();
    plan_.diagnostics.push_back(
        diagnose(Severity::Error, DiagnosticKind::Variants,
                 fmt::format("pass {} has {} variants, and the limit is {}", labelOf(pass, entry.address),
                             formatCount(selection.count()), formatCount(static_cast<double>(options_.variants.limit))),
                 placeOf(entry),
                 {{"the widest keyword sets: " + selection.describeWidestSets()},
                  {"narrow them with `--variants first`, `-k`, `--strip` or `--pass`, or raise `--max-variants`"}}));
    refused_ = true;
    return {};
  }

  void ruleOutSubShaders() {
    for (const Target target : options_.targets) {
      ruledOut_[target] = ruledOutSubShaders(plan_.shader, target, [&](std::size_t subshader) {
        return !skipped_.contains({static_cast<int>(subshader), target});
      });
    }
  }

  bool isRuledOut(int subshader, Target target) const {
    return subshader != PassAddress::kFallback && ruledOut_.at(target)[subshader];
  }

  /// A SubShader that is ruled out on every target waits until the others are known to run.
  void compileOwnPasses() {
    const auto isNeeded = [&](int subshader) {
      return std::ranges::any_of(options_.targets, [&](Target target) { return !isRuledOut(subshader, target); });
    };
    ruleOutSubShaders();
    std::set<int> waiting;
    for (const ShaderPlan::Entry& entry : plan_.programs) {
      if (!isNeeded(entry.address.subshader)) waiting.insert(entry.address.subshader);
    }
    compilePasses(isNeeded);
    ruleOutSubShaders();
    compilePasses([&](int subshader) { return waiting.contains(subshader) && isNeeded(subshader); });
  }

  void compilePasses(const std::function<bool(int subshader)>& isDue) {
    std::vector<PassJob> jobs;
    std::vector<std::pair<std::size_t, Keywords>> work;
    for (const ShaderPlan::Entry& entry : plan_.programs) {
      if (!isDue(entry.address.subshader)) continue;
      const std::size_t first = work.size();
      for (Keywords& keywords : variantsOf(entry)) work.emplace_back(jobs.size(), std::move(keywords));
      jobs.push_back({&entry, first, work.size()});
      for (const Target target : options_.targets)
        jobs.back().excluded[static_cast<std::size_t>(target)] = isRuledOut(entry.address.subshader, target);
    }
    if (refused_ || jobs.empty()) return;

    // A build stops at a pass's first variant that fails, which is the same on any number of threads.
    std::vector<CompiledVariant> compiled(work.size());
    std::vector<std::atomic<std::size_t>> stops(jobs.size());
    for (std::size_t job = 0; job < jobs.size(); ++job) stops[job] = jobs[job].end;
    workspace_.pool.forEach(work.size(), [&](std::size_t i) {
      std::atomic<std::size_t>& stop = stops[work[i].first];
      if (i >= stop) return;
      compiled[i] = compileVariant(
          *jobs[work[i].first].entry->program, std::move(work[i].second), goal_,
          [&]() -> const lower::FixedTextures& { return unusedTextures(); }, jobs[work[i].first].excluded);
      const bool isDefault = i == jobs[work[i].first].first;
      if (!hasErrors(compiled[i].diagnostics) || (goal_ == Goal::Check && !isDefault)) return;
      for (std::size_t known = stop; known > i + 1 && !stop.compare_exchange_weak(known, i + 1);) {
      }
    });
    for (std::size_t job = 0; job < jobs.size(); ++job)
      collect(*jobs[job].entry, std::span(compiled).subspan(jobs[job].first, stops[job] - jobs[job].first));
  }

  /// Empty where the options build the variant already.
  std::string optionThatBuilds(const Keywords& variant, const Pass& pass) {
    if (const std::string keyword = context_.unusedUrpKeyword(variant, pass, plan_); !keyword.empty())
      return "--vary " + keyword;
    const std::string_view feature = unusedFeatureOf(variant, pass.keywordSets, options_.variants);
    return feature.empty() ? "" : fmt::format("--with {}", feature);
  }

  void collect(const ShaderPlan::Entry& entry, std::span<CompiledVariant> variants) {
    Pass& pass = plan_.pass(entry.address);
    pass.variants.reserve(variants.size());
    reportFixedTextures(entry, variants);
    for (CompiledVariant& compiled : variants) {
      // Unity compiles such a variant only for a project that uses the feature, and is silent until then.
      const bool mayBeLatent = goal_ == Goal::Check && &compiled != variants.data() && !compiled.diagnostics.empty();
      const std::string unused = mayBeLatent ? optionThatBuilds(compiled.variant.keywords, pass) : "";
      for (Diagnostic& diagnostic : compiled.diagnostics) {
        if (!unused.empty() && diagnostic.severity == Severity::Error) {
          diagnostic = diagnose(Severity::Warning, DiagnosticKind::Latent, std::move(diagnostic.message),
                                std::move(diagnostic.location), std::move(diagnostic.notes));
          diagnostic.notes.push_back({fmt::format("this is an error with `{}`", unused)});
        }
        if (plan_.programs.size() > 1)
          diagnostic.notes.push_back({fmt::format("in pass {}", labelOf(pass, entry.address))});
        plan_.diagnostics.push_back(std::move(diagnostic));
      }
      for (const Target target : options_.targets) {
        const std::string_view lack = compiled.lacks[static_cast<std::size_t>(target)];
        if (lack.empty() || !skipped_.emplace(entry.address.subshader, target).second) continue;
        if (isRuledOut(entry.address.subshader, target)) continue;
        plan_.diagnostics.push_back(unavailable(*entry.program, lack, target, Severity::Warning));
      }
      if (entry.program->document == plan_.document)
        findings.insert(findings.end(), compiled.findings.begin(), compiled.findings.end());
      exceedsSamplers_ = exceedsSamplers_ || compiled.exceedsSamplers;
      pass.variants.push_back(std::move(compiled.variant));
    }
  }

  /// A SubShader that lacks one variant on a target has none there. Returns the targets that are left nothing.
  std::vector<Target> skipUnavailable() {
    std::vector<Target> bare;
    for (const Target target : options_.targets) {
      std::size_t left = 0;
      for (int subshader = 0; subshader < std::ssize(plan_.shader.subshaders); ++subshader) {
        if (!skipped_.contains({subshader, target}) && !isRuledOut(subshader, target)) {
          ++left;
          continue;
        }
        for (Pass& pass : plan_.shader.subshaders[subshader].passes) {
          for (Variant& variant : pass.variants) variant.programs[static_cast<std::size_t>(target)] = nullptr;
        }
      }
      if (left == 0 && !plan_.shader.subshaders.empty()) bare.push_back(target);
    }
    return bare;
  }

  ShaderPlan& plan_;
  ShaderContext& context_;
  Goal goal_;
  Coverage coverage_;
  Workspace& workspace_;
  const Options& options_;
  std::set<std::pair<int, Target>> skipped_;
  std::map<Target, std::vector<bool>> ruledOut_;  ///< By SubShader.
  bool refused_ = false;
  bool exceedsSamplers_ = false;
  std::once_flag foundUnused_;
  lower::FixedTextures unused_;
};

}  // namespace

bool isWanted(const Pass& pass, const VariantOptions& options) {
  return options.passes.empty() ||
         std::any_of(options.passes.begin(), options.passes.end(), [&](const std::string& name) {
           return equalIgnoringCase(name, pass.name) || equalIgnoringCase(name, lightModeOf(pass));
         });
}

void settle(Diagnostics& diagnostics, Workspace& workspace) {
  const Options& options = workspace.options;
  std::map<std::string, Severity> seen;
  std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
    if (diagnostic.severity == Severity::Warning &&
        (!warnsOf(options, diagnostic.kind) || isSilenced(diagnostic, workspace)))
      return true;
    const Location& at = diagnostic.location;
    const auto [earlier, isNew] =
        seen.emplace(fmt::format("{}:{}:{}:{}", at.file, at.line, at.column, diagnostic.message), diagnostic.severity);
    // An error stays, also where a warning has said the same.
    const bool isGraver = diagnostic.severity < earlier->second;
    if (isGraver) earlier->second = diagnostic.severity;
    return !isNew && !isGraver;
  });
  promoteWarnings(diagnostics, options.warningsAsErrors);
}

Result buildShader(ShaderContext context, Goal goal, Coverage coverage) {
  ShaderPlan plan = context.plan(goal);
  ShaderBuilder builder(plan, context, goal, coverage);
  builder.run();
  if (goal == Goal::Check) addLints(plan, builder.findings);
  plan.document->relocate(plan.diagnostics);
  settle(plan.diagnostics, plan.document->workspace);
  const auto queries = std::make_shared<QueryLog>();
  std::set<std::string> files;
  context.tracker().report(*queries, files);
  for (const Document* document : plan.documents) document->tracker.report(*queries, files);
  Result result{std::nullopt, std::move(plan.diagnostics), {files.begin(), files.end()}, queries};
  if (!hasErrors(result.diagnostics)) result.shader = std::move(plan.shader);
  return result;
}

}  // namespace shaderlab
