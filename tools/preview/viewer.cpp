#include "tools/preview/viewer.h"

#include <algorithm>
#include <utility>

#include "compiler/project/paths.h"
#include "shaderlab/assets/images.h"
#include "tools/cli/inputs.h"
#include "tools/cli/render/devices.h"

namespace shaderlab::preview {
namespace {

Options watching(Options options, std::shared_ptr<const FileSystem> files) {
  options.files = std::move(files);
  return options;
}

}  // namespace

Viewer::Viewer(std::string path, Target target, Options options)
    : path_(cli::isBuiltin(path) ? std::move(path) : diskFiles()->absolute(path)),
      isFolder_(cli::isFolder(path_)),
      player_(
          cli::optionsFor(target, watching(std::move(options), watched_)),
          [this](const Diagnostics& found) { reported_.insert(reported_.end(), found.begin(), found.end()); },
          [target] { return cli::makeRenderer(target); }) {
  player_.sharesEveryShader = true;
  player_.onShader = [this](std::shared_ptr<const LiveShader> shader) { shaders_.push_back(std::move(shader)); };
  player_.renderer();
  forget();
  findItems();
}

void Viewer::findItems() {
  const std::vector<std::string> paths =
      isFolder_ ? cli::findDrawable({&path_, 1}, player_.options()) : std::vector{path_};
  std::set<std::string> unknown(paths.begin(), paths.end());
  for (Item& item : items_) item.isThere = unknown.erase(item.path) > 0;
  for (const std::string& path : paths) {
    if (unknown.contains(path))
      items_.push_back({path, isFolder_ ? path.substr(childOf(path_, "").size()) : std::string(lastPartOf(path))});
  }
}

void Viewer::forget() {
  playback_ = nullptr;
  outline_ = nullptr;
  player_.forgetProjects(cli::foldersIn({&path_, 1}));
}

void Viewer::update() {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  if (start < nextUpdate_) return;
  const std::set<std::string> changed = watched_->takeChanges();
  nextUpdate_ = start + (Clock::now() - start) * 10;  // A tenth of a core at most.
  if (changed.empty()) return;
  findItems();
  // What would mend an item that failed, such as a new file, is not among those that it read.
  for (Item& item : items_) {
    if (!item.hasFailed &&
        std::ranges::none_of(changed, [&](const std::string& file) { return item.files.contains(file); }))
      continue;
    ++item.version;
    forget();
  }
}

void Viewer::attempt(Item& item, const std::function<void()>& work) {
  reported_.clear();
  item.files.insert(watched_->noted(item.path));
  player_.onFile = [&](const std::string& path) { item.files.insert(watched_->noted(path)); };
  try {
    return work();
  } catch (const CompileError& error) {
    if (!hasErrors(reported_))
      reported_.push_back(diagnose(Severity::Error, DiagnosticKind::Render, error.what(), {item.name}));
  } catch (const Error& error) {
    reported_.push_back(diagnose(Severity::Error, DiagnosticKind::Render, error.what(), {item.name}));
  }
  item.hasFailed = true;
  forget();  // A shared shader tells of its errors only once.
  throw Failure{std::move(reported_)};
}

Image Viewer::draw(const View& view) {
  Item& item = items_[view.item];
  Image picture;
  attempt(item, [&] {
    const bool isNew = playback_ == nullptr || static_cast<const Setup&>(drawn_) != view;
    if (isNew) {
      playback_ = nullptr;
      shaders_.clear();
      playback_ = std::make_unique<assets::Playback>(player_, sceneOf(view, item.path));
    }
    playback_->setCamera(cameraOf(view));
    playback_->draw(view.time, std::clamp(view.time - drawn_.time, 1.0F / 60, 0.25F));
    picture = assets::toDisplay(playback_->read(), playback_->colorSpace());
    drawn_ = view;
    item.hasFailed = false;
    for (const auto& shader : std::exchange(shaders_, {})) {
      for (std::string& file : shader->dependencies()) item.files.insert(std::move(file));
    }
  });
  return picture;
}

const Outline& Viewer::outline(std::size_t index) {
  if (outline_ != nullptr && outlined_ == index) return *outline_;
  Item& item = items_[index];
  attempt(item, [&] {
    Outline made{item.path, player_.options()};
    made.options.variants.mode = VariantMode::None;
    made.options.cacheFolder.clear();
    assets::ImportLog log;
    std::vector<assets::SourceMaterial> materials;
    if (assets::isMaterialFile(item.path)) materials = player_.importer().read(item.path, log);
    if (!materials.empty()) {
      made.shaderPath = materials[0].shader.path;
      made.options.colorSpace = materials[0].colorSpace;
    }
    Result result = hasErrors(log.diagnostics) ? Result() : Compiler(made.options).build(made.shaderPath);
    if (result.shader && !materials.empty())
      made.material = player_.importer().describe(materials[0], *result.shader, log);
    log.append({result.diagnostics});
    reported_ = made.warnings = log.diagnostics;
    if (!result.shader) throw CompileError("this has errors");
    made.shader = std::move(*result.shader);
    outline_ = std::make_unique<Outline>(std::move(made));
    outlined_ = index;
  });
  return *outline_;
}

}  // namespace shaderlab::preview
