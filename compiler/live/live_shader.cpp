#include "shaderlab/live_shader.h"

#include <mutex>

#include "compiler/project/queries.h"
#include "shaderlab/compiler.h"

namespace shaderlab {
struct LiveShader::State {
  bool compile();
  Result soFar();

  std::string path;
  Options options;
  DiagnosticHandler onDiagnostics;
  LoadOptions load;

  std::mutex reloading;
  std::mutex mutex;                        // Of the next two. It is never held while compiling.
  std::shared_ptr<const Compiler> latest;  // Also where it met errors.
  std::shared_ptr<const LoadedShader> shader;
};

bool LiveShader::State::compile() {
  const auto compiler = std::make_shared<Compiler>(options);
  Result result = compiler->build(path);

  std::shared_ptr<const LoadedShader> loaded;
  if (result.shader) {
    LoadOptions onDemand = load;
    if (onDemand.renderPipeline.empty()) onDemand.renderPipeline = onlyPipelineOf(*result.shader);
    onDemand.source = [compiler, path = path, report = onDiagnostics](int subshader, int pass,
                                                                      const Keywords& enabled) {
      VariantResult built = compiler->buildVariant(path, {subshader, pass}, enabled);
      if (report && !built.diagnostics.empty()) report(built.diagnostics);
      if (!built.variant) throw CompileError("`" + path + "` has errors");
      return std::move(*built.variant);
    };
    try {
      loaded = std::make_shared<LoadedShader>(std::move(*result.shader), std::move(onDemand));
    } catch (const Error& error) {
      result.diagnostics.push_back(diagnose(Severity::Error, DiagnosticKind::Unavailable, error.what(), {path}));
    }
  }
  if (onDiagnostics && !result.diagnostics.empty()) onDiagnostics(result.diagnostics);

  const std::lock_guard lock(mutex);
  latest = compiler;
  if (loaded) shader = loaded;
  return loaded != nullptr;
}

/// Building again reads and compiles nothing, and its queries include those of the variants that were compiled since.
Result LiveShader::State::soFar() {
  std::unique_lock lock(mutex);
  const std::shared_ptr<const Compiler> compiler = latest;
  lock.unlock();
  return compiler->build(path);
}

LiveShader::LiveShader(std::string path, Options options, DiagnosticHandler onDiagnostics, LoadOptions load)
    : state_(new State{std::move(path), std::move(options), std::move(onDiagnostics), std::move(load)}) {
  state_->options.targets = {state_->load.target};
  // Only compiling a SubShader shows that it has a stage which the target lacks, and must be passed over.
  const Target target = state_->load.target;
  const bool lacksStages = target == Target::Msl || target == Target::Wgsl ||
                           (target == Target::Essl && state_->options.code.esslVersion != 0);
  state_->options.variants.mode = lacksStages ? VariantMode::First : VariantMode::None;
  state_->options.cacheFolder.clear();
  state_->compile();
}

LiveShader::~LiveShader() = default;

const std::string& LiveShader::path() const { return state_->path; }

std::shared_ptr<const LoadedShader> LiveShader::shader() const {
  const std::lock_guard lock(state_->mutex);
  return state_->shader;
}

bool LiveShader::hasChanged() const {
  AssetDatabase now(state_->options);
  return !isCurrent(*state_->soFar().queries, now);
}

bool LiveShader::reloadIfChanged() {
  const std::lock_guard lock(state_->reloading);
  return hasChanged() && state_->compile();
}

std::vector<std::string> LiveShader::dependencies() const { return state_->soFar().dependencies; }

}  // namespace shaderlab
