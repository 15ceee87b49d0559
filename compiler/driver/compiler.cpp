// The pipeline, top to bottom:
//   Document      reads a file and parses its ShaderLab
//   planShader    resolves UsePass and Fallback, reads pragmas, expands surface shaders and fixed function
//   buildShader   chooses variants; for each, compileVariant runs the front end, lowering and the back end
#include "shaderlab/compiler.h"

#include <algorithm>

#include "compiler/cache/disk_cache.h"
#include "compiler/driver/build_shader.h"
#include "compiler/driver/compile_variant.h"
#include "compiler/driver/inspect.h"
#include "compiler/driver/unmatched_options.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"

namespace shaderlab {

struct Compiler::State {
  explicit State(Options options) : workspace(std::move(options)) {}

  std::string resolve(const std::string& path) const {
    constexpr std::string_view kBuiltin = "builtin:";
    const stdlib::File* builtin =
        path.starts_with(kBuiltin) ? stdlib::findShader(path.substr(kBuiltin.size())) : nullptr;
    return builtin != nullptr ? childOf(stdlib::kRoot, builtin->path) : workspace.world.tree.files().absolute(path);
  }

  Result compile(ShaderInput input, Goal goal) {
    input.path = resolve(input.path);
    if (!input.projectFolder.empty()) input.projectFolder = resolve(input.projectFolder);
    const auto& [path, projectFolder, materials, textures, onlyMaterials] = input;
    const Hash key = Hasher().add(path, projectFolder, materials, textures, onlyMaterials, goal).finish();
    if (std::optional<Result> stored = cache.find(key)) return std::move(*stored);
    if (goal == Goal::Build) workspace.expectCodeGeneration();
    Result result = buildShader(ShaderContext(workspace, input), goal);
    cache.store(key, result);
    return result;
  }

  /// Takes paths or `ShaderInput`s.
  template <class Input>
  void compile(std::span<const Input> inputs, Goal goal, const ResultHandler& handler) {
    workspace.pool.forEach(inputs.size(), [&](std::size_t i) { handler(i, compile(ShaderInput{inputs[i]}, goal)); });
  }

  Workspace workspace;
  DiskCache cache{workspace.options, workspace.world};
  Memo<std::string, ShaderPlan> plans;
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

Result Compiler::build(const std::string& path) const { return state_->compile({path}, Goal::Build); }
Result Compiler::check(const std::string& path) const { return state_->compile({path}, Goal::Check); }

void Compiler::addInputs(std::span<const std::string> paths) const {
  for (const std::string& path : paths) state_->workspace.world.shaders.addInput(state_->resolve(path));
}

Diagnostics Compiler::findUnmatchedOptions(std::span<const std::string> paths,
                                           std::span<const std::string> values) const {
  std::vector<std::string> files;
  for (const std::string& path : paths) files.push_back(state_->resolve(path));
  return shaderlab::findUnmatchedOptions(state_->workspace, files, values);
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
  Workspace& workspace = state_->workspace;
  const std::string file = state_->resolve(path);
  const ShaderPlan& plan = state_->plans.get(file, [&] { return planShader(workspace.document(file), Goal::Build); });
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
  return inspectShader(ShaderContext(state_->workspace, {state_->resolve(path)}), view);
}

VariantCounts Compiler::countVariants(const std::string& path) const {
  return shaderlab::countVariants(ShaderContext(state_->workspace, {state_->resolve(path)}));
}

}  // namespace shaderlab
