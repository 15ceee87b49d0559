// The pipeline, top to bottom:
//   Document      reads a file and parses its ShaderLab
//   planShader    resolves UsePass and Fallback, reads pragmas, expands surface shaders and fixed function
//   buildShader   chooses variants; for each, compileVariant runs the front end, lowering and the back end
#include "shaderlab/compiler.h"

#include <algorithm>
#include <utility>

#include "compiler/cache/disk_cache.h"
#include "compiler/driver/build_shader.h"
#include "compiler/driver/compile_variant.h"
#include "compiler/driver/inspect.h"
#include "compiler/driver/unmatched_options.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {

struct Compiler::State {
  explicit State(Options options) : latest(std::make_shared<Workspace>(std::move(options))) {}

  std::string resolve(const std::string& path) const {
    constexpr std::string_view kBuiltin = "builtin:";
    const stdlib::File* builtin =
        path.starts_with(kBuiltin) ? stdlib::findShader(path.substr(kBuiltin.size())) : nullptr;
    return builtin != nullptr ? childOf(stdlib::kRoot, builtin->path) : assets.tree.files().absolute(path);
  }

  /// A new one, where the latest holds more than `most` bytes. That one goes when the shaders that use it are done.
  std::shared_ptr<Workspace> workspace(std::size_t most = SIZE_MAX) {
    std::shared_ptr<Workspace> old;  // Freed after the lock.
    const std::lock_guard lock(mutex);
    if (latest->bytes() > most) old = std::exchange(latest, Workspace::after(*latest));
    return latest;
  }

  Result compile(Workspace& workspace, ShaderInput input, Goal goal) const {
    input.path = resolve(input.path);
    if (!input.projectFolder.empty()) input.projectFolder = resolve(input.projectFolder);
    const auto& [path, projectFolder, materials, textures, onlyMaterials] = input;
    const Hash key = Hasher().add(path, projectFolder, materials, textures, onlyMaterials, goal).finish();
    CacheEntry entry;
    if (std::optional<Result> stored = cache.find(key, entry.modules)) return std::move(*stored);
    workspace.backend.adopt(entry.modules);
    if (goal == Goal::Build) workspace.expectCodeGeneration();
    entry.result = buildShader(ShaderContext(workspace, input), goal);
    if (cache.isOn() && entry.result.shader) entry.modules = workspace.backend.modulesOf(*entry.result.shader);
    cache.store(key, entry);
    return std::move(entry.result);
  }

  /// Takes paths or `ShaderInput`s.
  template <class Input>
  void compile(std::span<const Input> inputs, Goal goal, const ResultHandler& handler) {
    // Neighbours share the most, so little is lost by forgetting the shaders of long ago.
    constexpr std::size_t kMostKept = 96 << 20;
    pool.forEach(inputs.size(), [&](std::size_t i) {
      Result result = compile(*workspace(kMostKept), ShaderInput{inputs[i]}, goal);
      handler(i, std::move(result));
    });
  }

  /// A plan, and the workspace that it points into.
  struct KeptPlan {
    std::shared_ptr<Workspace> workspace;
    ShaderPlan plan;
  };

  std::mutex mutex;
  std::shared_ptr<Workspace> latest;
  AssetDatabase& assets = latest->assets;
  ThreadPool& pool = latest->pool;
  DiskCache cache{latest->options, assets};
  Memo<std::string, KeptPlan> plans;
};

namespace {

Options completed(Options options) {
  std::vector<Target> targets;
  for (const Target target : options.targets) {
    if (std::find(targets.begin(), targets.end(), target) == targets.end()) targets.push_back(target);
  }
  options.targets = targets.empty() ? Options().targets : targets;
  return options;
}

}  // namespace

Compiler::Compiler(Options options) : state_(std::make_unique<State>(completed(std::move(options)))) {}
Compiler::~Compiler() = default;
Compiler::Compiler(Compiler&& other) noexcept = default;
Compiler& Compiler::operator=(Compiler&& other) noexcept = default;

Result Compiler::build(const std::string& path) const {
  return state_->compile(*state_->workspace(), {path}, Goal::Build);
}
Result Compiler::check(const std::string& path) const {
  return state_->compile(*state_->workspace(), {path}, Goal::Check);
}

void Compiler::addInputs(std::span<const std::string> paths) const {
  for (const std::string& path : paths) state_->assets.shaders.addInput(state_->resolve(path));
}

Diagnostics Compiler::findUnmatchedOptions(std::span<const std::string> paths,
                                           std::span<const std::string> values) const {
  std::vector<std::string> files;
  for (const std::string& path : paths) files.push_back(state_->resolve(path));
  return shaderlab::findUnmatchedOptions(*state_->workspace(), files, values);
}

void Compiler::build(std::span<const std::string> paths, const ResultHandler& handler) const {
  state_->compile(paths, Goal::Build, handler);
}
void Compiler::check(std::span<const std::string> paths, const ResultHandler& handler) const {
  state_->compile(paths, Goal::Check, handler);
}
void Compiler::build(std::span<const ShaderInput> inputs, const ResultHandler& handler) const {
  state_->compile(inputs, Goal::Build, handler);
}
void Compiler::check(std::span<const ShaderInput> inputs, const ResultHandler& handler) const {
  state_->compile(inputs, Goal::Check, handler);
}

VariantResult Compiler::buildVariant(const std::string& path, PassAddress address, const Keywords& enabled) const {
  const std::string file = state_->resolve(path);
  const State::KeptPlan& kept = state_->plans.get(file, [&] {
    const std::shared_ptr<Workspace> latest = state_->workspace();
    return State::KeptPlan{latest, planShader(latest->document(file), Goal::Build)};
  });
  Workspace& workspace = *kept.workspace;
  const ShaderPlan& plan = kept.plan;
  if (hasErrors(plan.diagnostics)) return {std::nullopt, plan.diagnostics};
  const auto entry = std::find_if(plan.programs.begin(), plan.programs.end(),
                                  [&](const ShaderPlan::Entry& e) { return e.address == address; });
  if (entry == plan.programs.end())
    return {std::nullopt, {diagnose(Severity::Error, DiagnosticKind::Input, "the shader has no such pass", {path})}};

  CompiledVariant compiled =
      compileVariant(*entry->program, variantFor(plan.pass(address).keywordSets, enabled), Goal::Build);
  for (const Target target : workspace.options.targets) {
    const std::string_view lack = compiled.lacks[static_cast<std::size_t>(target)];
    if (!lack.empty()) compiled.diagnostics.push_back(unavailable(*entry->program, lack, target, Severity::Error));
  }
  plan.document->relocate(compiled.diagnostics);
  settle(compiled.diagnostics, workspace);
  if (hasErrors(compiled.diagnostics)) return {std::nullopt, std::move(compiled.diagnostics)};
  return {std::move(compiled.variant), std::move(compiled.diagnostics)};
}

Inspection Compiler::inspect(const std::string& path, View view) const {
  return inspectShader(ShaderContext(*state_->workspace(), {state_->resolve(path)}), view);
}

VariantCounts Compiler::countVariants(const std::string& path) const {
  return shaderlab::countVariants(ShaderContext(*state_->workspace(), {state_->resolve(path)}));
}

}  // namespace shaderlab
