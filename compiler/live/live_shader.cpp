#include "shaderlab/live_shader.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "shaderlab/compiler.h"

namespace shaderlab {
namespace {

/// Remembers every answer that it has passed on, so that it can tell when one would differ.
class RecordedFiles final : public FileSystem {
 public:
  explicit RecordedFiles(std::shared_ptr<const FileSystem> files) : files_(std::move(files)) {}

  std::optional<std::string> read(const std::string& path) const override {
    std::optional<std::string> bytes = files_->read(path);
    const std::lock_guard lock(mutex_);
    contents_.emplace(path, hashOf(bytes));
    return bytes;
  }

  std::vector<Entry> list(const std::string& folder) const override {
    std::vector<Entry> entries = files_->list(folder);
    const std::lock_guard lock(mutex_);
    listings_.emplace(folder, hashOf(entries));
    return entries;
  }

  std::string absolute(const std::string& path) const override { return files_->absolute(path); }
  std::string real(const std::string& path) const override { return files_->real(path); }

  bool hasChanged() const {
    const std::lock_guard lock(mutex_);
    return std::any_of(contents_.begin(), contents_.end(),
                       [&](const auto& file) { return hashOf(files_->read(file.first)) != file.second; }) ||
           std::any_of(listings_.begin(), listings_.end(),
                       [&](const auto& folder) { return hashOf(files_->list(folder.first)) != folder.second; });
  }

  std::vector<std::string> found() const {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> paths;
    for (const auto& [path, hash] : contents_) {
      if (hash) paths.push_back(path);
    }
    return paths;
  }

 private:
  static std::optional<std::size_t> hashOf(const std::optional<std::string>& bytes) {
    return bytes ? std::optional(std::hash<std::string>()(*bytes)) : std::nullopt;
  }

  static std::size_t hashOf(const std::vector<Entry>& entries) {
    std::size_t sum = 0;
    for (const Entry& entry : entries) sum += std::hash<std::string>()(entry.name);
    return sum;
  }

  std::shared_ptr<const FileSystem> files_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::optional<std::size_t>> contents_;
  mutable std::map<std::string, std::size_t> listings_;
};

/// The pipeline that every SubShader is tagged for, if any.
std::string onlyPipelineOf(const Shader& shader) {
  std::string first;
  for (const SubShader& subshader : shader.subshaders) {
    const auto tag = subshader.tags.find("RenderPipeline");
    if (tag == subshader.tags.end() || tag->second.empty()) return "";
    if (first.empty()) first = tag->second;
  }
  return first;
}

}  // namespace

struct LiveShader::State {
  bool compile();

  std::string path;
  Options options;
  DiagnosticHandler onDiagnostics;
  LoadOptions load;

  std::mutex reloading;
  std::mutex mutex;  // Of the next two. It is never held while compiling.
  std::shared_ptr<const RecordedFiles> files;
  std::shared_ptr<const LoadedShader> shader;
};

bool LiveShader::State::compile() {
  const auto recorded = std::make_shared<RecordedFiles>(options.files ? options.files : diskFiles());
  Options lazy = options;
  lazy.files = recorded;
  lazy.targets = {load.target};
  lazy.variants.mode = VariantMode::None;
  lazy.cacheFolder.clear();
  const auto compiler = std::make_shared<Compiler>(std::move(lazy));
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
      result.diagnostics.push_back({Severity::Error, "unavailable", error.what(), {path}});
    }
  }
  if (onDiagnostics && !result.diagnostics.empty()) onDiagnostics(result.diagnostics);

  const std::lock_guard lock(mutex);
  files = recorded;
  if (loaded) shader = loaded;
  return loaded != nullptr;
}

LiveShader::LiveShader(std::string path, Options options, DiagnosticHandler onDiagnostics, LoadOptions load)
    : state_(new State{std::move(path), std::move(options), std::move(onDiagnostics), std::move(load)}) {
  state_->compile();
}

LiveShader::~LiveShader() = default;

std::shared_ptr<const LoadedShader> LiveShader::shader() const {
  const std::lock_guard lock(state_->mutex);
  return state_->shader;
}

bool LiveShader::reloadIfChanged() {
  const std::lock_guard lock(state_->reloading);
  return state_->files->hasChanged() && state_->compile();
}

std::vector<std::string> LiveShader::dependencies() const {
  const std::lock_guard lock(state_->mutex);
  return state_->files->found();
}

}  // namespace shaderlab
