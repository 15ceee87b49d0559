#include "compiler/driver/shader_plan.h"

#include <algorithm>
#include <utility>

#include "compiler/project/stdlib.h"
#include "compiler/support/limits.h"
#include "compiler/support/spelling.h"

namespace shaderlab {
namespace {

using Passes = std::vector<PlannedPass>;
using Filter = std::function<bool(const std::string& name, const Tags& tags)>;

bool castsShadows(const std::string& /*name*/, const Tags& tags) {
  const auto lightMode = tags.find("LightMode");
  return lightMode != tags.end() && equalIgnoringCase(lightMode->second, "ShadowCaster");
}

bool anyPass(const std::string& /*name*/, const Tags& /*tags*/) { return true; }

const sl::Pass* glslPassOf(const sl::SubShader& subshader) {
  const auto found = std::find_if(subshader.passes.begin(), subshader.passes.end(), [](const sl::Pass& pass) {
    return pass.program && pass.program->language == sl::Language::Glsl;
  });
  return found != subshader.passes.end() ? &*found : nullptr;
}

/// Decides which PackageRequirements a project meets.
struct Requirements {
  const Project& project;
  bool withStandIn = project.usesUrp;

  /// Empty where it is not known; nothing where the project lacks the package.
  std::optional<std::string> versionOf(const std::string& name) const {
    if (name == "unity") return project.unityVersionText();
    if (const auto package = project.packages.find(name); package != project.packages.end())
      return package->second.version;
    return withStandIn && !urp::standInFor(name).empty() ? std::optional(project.urpVersion.text()) : std::nullopt;
  }

  const sl::PackageRequirement* unmetOf(std::span<const sl::PackageRequirement> requirements) const {
    constexpr std::string_view kOfUnity = "unity=";
    for (const sl::PackageRequirement& requirement : requirements) {
      std::optional<std::string> version = versionOf(requirement.name);
      if (!version) return &requirement;
      std::string_view versions = requirement.versions;
      if (versions.starts_with(kOfUnity)) {
        versions.remove_prefix(kOfUnity.size());
        version = project.unityVersionText();
      }
      if (!versions.empty() && !version->empty() && !sl::satisfies(*version, versions)) return &requirement;
    }
    return nullptr;
  }

  bool isUsable(const sl::SubShader& subshader) const {
    return unmetOf(subshader.requirements) == nullptr && glslPassOf(subshader) == nullptr;
  }
};

/// Where no manifest says that URP is absent, the stand-in also serves a shader that would have no pass without it.
Requirements requirementsFor(const Document& document) {
  Requirements requirements{document.project};
  const auto hasPass = [&](const sl::SubShader& subshader) {
    return requirements.isUsable(subshader) && std::ranges::any_of(subshader.passes, [&](const sl::Pass& pass) {
             return requirements.unmetOf(pass.requirements) == nullptr;
           });
  };
  if (!document.project.hasManifest && std::ranges::none_of(document.ir.subshaders, hasPass))
    requirements.withStandIn = true;
  return requirements;
}

class Resolver {
 public:
  explicit Resolver(ShaderPlan& plan) : plan_(plan), own_(*plan.document) {}

  void planOwnPasses() {
    const auto usable = [&](const sl::SubShader& subshader) { return requirements_.isUsable(subshader); };
    const bool anyUsable = std::any_of(own_.ir.subshaders.begin(), own_.ir.subshaders.end(), usable);
    for (const sl::SubShader& written : own_.ir.subshaders) {
      if (const sl::Pass* glsl = glslPassOf(written)) {
        report(own_, anyUsable ? Severity::Warning : Severity::Error, DiagnosticKind::Unsupported, glsl->head,
               fmt::format("GLSLPROGRAM is not supported{}; write the pass in Cg/HLSL",
                           anyUsable ? ", so this SubShader is left out" : ""));
      } else if (const sl::PackageRequirement* unmet = requirements_.unmetOf(written.requirements)) {
        if (anyUsable) continue;
        report(own_, Severity::Warning, DiagnosticKind::Requirements, written.head,
               fmt::format("this SubShader is left out, as it needs `{}`{}{}; give packages with `--package`",
                           unmet->name, unmet->versions.empty() ? "" : " ", unmet->versions));
      } else {
        SubShader subshader{written.tags, written.lod, written.queue};
        adopt(passesOf(own_, written, anyPass), static_cast<int>(plan_.shader.subshaders.size()), subshader.passes);
        plan_.shader.subshaders.push_back(std::move(subshader));
      }
    }
  }

  /// After errors in the ShaderLab: only the programs, for their own errors.
  void planProgramsAlone() {
    if (!std::ranges::all_of(own_.ir.includes, &sl::CodeBlock::isClosed)) return;
    for (const sl::SubShader& written : own_.ir.subshaders) {
      if (!requirements_.isUsable(written)) continue;
      Passes passes;
      for (const sl::Pass& pass : written.passes) {
        if (pass.program && pass.program->isClosed && requirements_.unmetOf(pass.requirements) == nullptr)
          std::ranges::move(expand(own_, pass), std::back_inserter(passes));
      }
      const auto index = static_cast<int>(plan_.shader.subshaders.size());
      adopt(std::move(passes), index, plan_.shader.subshaders.emplace_back().passes);
    }
  }

  /// Takes the passes that `wanted` accepts from the first shader down the chain of fallbacks that has any.
  bool borrow(const Filter& wanted) {
    std::vector<Document*> chain = {&own_};
    for (Document* from = &own_; !from->ir.fallback.empty();) {
      Document* next = open(*from, from->ir.fallback, from->ir.fallbackName);
      if (next == nullptr) {
        if (from == &own_)
          report(own_, Severity::Warning, DiagnosticKind::Fallback, own_.ir.fallbackName, unknown(own_.ir.fallback));
        return false;
      }
      if (std::find(chain.begin(), chain.end(), next) != chain.end()) {
        report(*from, Severity::Error, DiagnosticKind::Cycle, from->ir.fallbackName,
               fmt::format("the fallback `{}` leads back to this shader", from->ir.fallback));
        return false;
      }
      chain.push_back(from = next);
      if (!wanted) continue;
      for (const sl::SubShader& subshader : from->ir.subshaders) {
        Passes passes = requirements_.isUsable(subshader) ? passesOf(*from, subshader, wanted) : Passes();
        if (passes.empty()) continue;
        std::erase_if(plan_.programs,
                      [](const ShaderPlan::Entry& entry) { return entry.address.subshader == PassAddress::kFallback; });
        Fallback& fallback =
            plan_.shader.fallback.emplace(Fallback{own_.ir.fallback, {}, false, subshader.tags, subshader.queue});
        adopt(std::move(passes), PassAddress::kFallback, fallback.passes);
        return true;
      }
    }
    return false;
  }

 private:
  void report(const Document& document, Severity severity, DiagnosticKind kind, TextRange range, std::string message) {
    plan_.diagnostics.push_back(document.diagnostic(severity, kind, range, std::move(message)));
  }

  static std::string unknown(const std::string& name) {
    Suggestion suggestion(name);
    for (const stdlib::File& file : stdlib::files()) suggestion.consider(file.shaderName);
    return fmt::format("cannot find the shader `{}`{}", name, suggestion.hint());
  }

  void adopt(Passes passes, int subshader, std::vector<Pass>& into) {
    for (PlannedPass& pass : passes) {
      if (pass.program != nullptr)
        plan_.programs.push_back({{subshader, static_cast<int>(into.size())}, std::move(pass.program)});
      into.push_back(std::move(pass.outline));
    }
  }

  /// Null where there is no such shader, or it does not parse.
  Document* open(Document& referrer, const std::string& name, TextRange range) {
    const std::string path = referrer.tracker.findShader(referrer.path, name);
    if (path.empty()) return nullptr;
    Document& document = own_.workspace.document(path, &own_.project);
    if (std::find(plan_.documents.begin(), plan_.documents.end(), &document) == plan_.documents.end())
      plan_.documents.push_back(&document);
    if (!hasErrors(document.diagnostics)) return &document;
    plan_.diagnostics.push_back(document.diagnostics[0]);
    plan_.diagnostics.back().notes.push_back({"that shader is named here", referrer.file->locate(range)});
    return nullptr;
  }

  Passes passesOf(Document& document, const sl::SubShader& subshader, const Filter& wanted) {
    Passes passes;
    for (const sl::Pass& written : subshader.passes) {
      const bool expands = written.kind == sl::PassKind::UsePass || written.kind == sl::PassKind::Surface;
      if (requirements_.unmetOf(written.requirements) != nullptr || (!expands && !wanted(written.name, written.tags)))
        continue;
      for (PlannedPass& pass : expand(document, written)) {
        if (wanted(pass.outline.name, pass.outline.tags)) passes.push_back(std::move(pass));
      }
    }
    return passes;
  }

  /// Counts one more pass that a UsePass brings, or one more UsePass. Reports the first that is too many.
  bool mayUse(const Document& user, const sl::Pass& written) {
    if (uses_ > limits::kUsedPasses) return false;
    if (++uses_ <= limits::kUsedPasses && using_.size() <= limits::kIncludeDepth) return true;
    uses_ = limits::kUsedPasses + 1;
    report(user, Severity::Error, DiagnosticKind::Limit, written.head,
           fmt::format("UsePass leads to more than {} passes and UsePasses, or more than {} deep", limits::kUsedPasses,
                       limits::kIncludeDepth));
    return false;
  }

  Passes use(Document& user, const sl::Pass& written) {
    if (!mayUse(user, written)) return {};
    const std::size_t slash = std::min(written.argument.rfind('/'), written.argument.size());
    const std::string shader = written.argument.substr(0, slash);
    const std::string name = written.argument.substr(std::min(slash + 1, written.argument.size()));
    Document* source = shader == user.ir.name ? &user : open(user, shader, written.head);
    if (source == nullptr) {
      report(user, Severity::Error, DiagnosticKind::UsePass, written.head, unknown(shader));
      return {};
    }
    using_.push_back(&written);
    Passes passes;
    Suggestion suggestion(name);
    const bool failed = hasErrors(plan_.diagnostics);
    bool isCycle = false;
    for (const sl::SubShader& whole : source->ir.subshaders) {
      if (!passes.empty() || !requirements_.isUsable(whole)) continue;
      for (const sl::Pass& candidate : whole.passes) {
        if (!failed) suggestion.consider(candidate.name);
        if (requirements_.unmetOf(candidate.requirements) == nullptr)
          isCycle = !take(*source, candidate, name, passes) || isCycle;
      }
    }
    using_.pop_back();
    if (passes.empty() && !hasErrors(plan_.diagnostics)) {
      report(user, Severity::Error, isCycle ? DiagnosticKind::Cycle : DiagnosticKind::UsePass, written.head,
             isCycle ? fmt::format("`{}` leads back to this UsePass", written.argument)
                     : fmt::format("`{}` has no pass `{}`{}", shader, name, suggestion.hint()));
    }
    for (PlannedPass& pass : passes) pass.outline.usedFrom = written.argument;
    return passes;
  }

  /// Adds what a written pass has of that name. False where it is a UsePass that is being followed already.
  bool take(Document& source, const sl::Pass& written, const std::string& name, Passes& passes) {
    const bool isUse = written.kind == sl::PassKind::UsePass;
    const std::string_view given =
        isUse ? std::string_view(written.argument).substr(written.argument.rfind('/') + 1) : written.name;
    if (written.kind != sl::PassKind::Surface && !equalIgnoringCase(given, name)) return true;
    if (std::find(using_.begin(), using_.end(), &written) != using_.end()) return false;
    if (!isUse && !mayUse(source, written)) return true;
    for (PlannedPass& pass : expand(source, written)) {
      if (equalIgnoringCase(pass.outline.name, name)) passes.push_back(std::move(pass));
    }
    return true;
  }

  Passes expand(Document& document, const sl::Pass& written) {
    if (written.kind == sl::PassKind::UsePass) return use(document, written);
    const PlannedPasses& planned = document.plan(written);
    plan_.diagnostics.insert(plan_.diagnostics.end(), planned.diagnostics.begin(), planned.diagnostics.end());
    return planned.passes;
  }

  ShaderPlan& plan_;
  Document& own_;
  Requirements requirements_ = requirementsFor(own_);
  std::vector<const sl::Pass*> using_;
  std::size_t uses_ = 0;
};

/// The warnings that say why nothing is left become the errors.
void refuseEmptyShader(ShaderPlan& plan) {
  for (Diagnostic& diagnostic : plan.diagnostics) {
    if (diagnostic.kind == DiagnosticKind::Requirements || diagnostic.kind == DiagnosticKind::Fallback)
      diagnostic.severity = Severity::Error;
  }
  if (hasErrors(plan.diagnostics)) return;
  plan.diagnostics.push_back(plan.document->diagnostic(Severity::Error, DiagnosticKind::ShaderLab, {},
                                                       "this shader has no SubShader, and no Fallback that has one"));
}

}  // namespace

const Pass& ShaderPlan::pass(PassAddress address) const {
  const bool isBorrowed = address.subshader == PassAddress::kFallback && shader.fallback;
  return (isBorrowed ? shader.fallback->passes : shader.subshaders.at(address.subshader).passes).at(address.pass);
}

Pass& ShaderPlan::pass(PassAddress address) { return const_cast<Pass&>(std::as_const(*this).pass(address)); }

bool borrowWholeFallback(ShaderPlan& plan) {
  const bool found = Resolver(plan).borrow(anyPass);
  if (found && plan.shader.fallback) plan.shader.fallback->whole = true;
  return found;
}

ShaderPlan planShader(Document& document, Goal goal) {
  const sl::Shader& ir = document.ir;
  ShaderPlan plan{.document = &document, .documents = {&document}, .diagnostics = document.diagnostics};
  const bool isDamaged = hasErrors(plan.diagnostics);
  if (isDamaged && goal == Goal::Build) return plan;
  plan.shader = {.name = ir.name,
                 .properties = ir.properties,
                 .customEditor = ir.customEditor,
                 .dependencies = ir.dependencies,
                 .colorSpace = document.project.colorSpace};
  for (const Target target : document.workspace.options.targets)
    plan.shader.targets.push_back({target, document.workspace.conventionsOf(target)});
  if (!ir.fallback.empty()) plan.shader.fallback = Fallback{ir.fallback};

  Resolver resolver(plan);
  if (isDamaged) {
    resolver.planProgramsAlone();
    return plan;
  }
  resolver.planOwnPasses();
  const auto hasCaster = [](const SubShader& subshader) {
    return std::any_of(subshader.passes.begin(), subshader.passes.end(),
                       [](const Pass& pass) { return castsShadows(pass.name, pass.tags); });
  };
  if (plan.shader.subshaders.empty()) {
    if (!borrowWholeFallback(plan)) refuseEmptyShader(plan);
  } else if (goal == Goal::Build &&
             !std::all_of(plan.shader.subshaders.begin(), plan.shader.subshaders.end(), hasCaster)) {
    resolver.borrow(castsShadows);
  } else if (stdlib::findShader(ir.fallback) == nullptr) {
    resolver.borrow(nullptr);  // Only to see that the chain is whole.
  }
  return plan;
}

std::string_view lightModeOf(const Pass& pass) {
  const auto tag = pass.tags.find("LightMode");
  return tag != pass.tags.end() ? std::string_view(tag->second) : "Always";
}

std::string labelOf(const Pass& pass, PassAddress address) {
  return pass.name.empty() ? std::to_string(address.pass) : pass.name;
}

}  // namespace shaderlab
