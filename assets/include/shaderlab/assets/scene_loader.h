// Scene files as the runtime's plain scene data. See docs/render.md.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "shaderlab/assets/materials.h"
#include "shaderlab/assets/node.h"
#include "shaderlab/live_shader.h"
#include "shaderlab/scene.h"

namespace shaderlab::assets {

struct SceneFile {
  Node scene;
  std::string folder;  ///< What its paths are relative to.
};

SceneFile readSceneFile(const std::string& path);

/// Where images become textures. `release` may be empty.
struct TextureStore {
  std::function<Texture(const Image&)> upload;
  std::function<void(const Texture&)> release;
};

/// What lasts from one scene to the next. Failures are an `Error`; a `CompileError` has been reported already.
class SceneLoader {
 public:
  SceneLoader(Options options, LiveShader::DiagnosticHandler onDiagnostics, TextureStore textures);

  const Options& options() const { return options_; }
  /// What shaders are loaded for: the first of the options' targets.
  Target target() const { return options_.targets.at(0); }
  const LiveShader::DiagnosticHandler& onDiagnostics() const { return onDiagnostics_; }
  /// One of the shaders that scenes have by default, such as `matte` or `sky`.
  std::shared_ptr<const LoadedShader> ownShader(const std::string& name, ColorSpace colorSpace);
  Texture pattern(std::string_view name, ColorSpace colorSpace, bool isReflection = false);
  Texture upload(const Image& image) const;
  void release(const Texture& texture) const;

  /// Unity projects, and the shaders of their materials, are read once for all scenes. This forgets them, so that edits
  /// are seen. `folders` are as for a `MaterialImporter`.
  void forgetProjects(std::span<const std::string> folders = {});
  const MaterialImporter& importer() const { return *importer_; }
  /// A shader that stays as it is until `forgetProjects`, and that other scenes may share.
  std::shared_ptr<const LiveShader> sharedShader(const std::string& path, const Options& options,
                                                 const LoadOptions& load);

  /// Whether a shader that a scene names itself is shared too, as one that a material names is.
  bool sharesEveryShader = false;

  /// Told of each of a scene's shaders, and of each other file that it reads.
  std::function<void(std::shared_ptr<const LiveShader>)> onShader;
  std::function<void(const std::string&)> onFile;

 private:
  Options options_;
  LiveShader::DiagnosticHandler onDiagnostics_;
  TextureStore textures_;
  std::unique_ptr<MaterialImporter> importer_;
  std::list<std::pair<std::string, std::shared_ptr<const LiveShader>>> sharedShaders_;  ///< The latest first.
  std::map<std::pair<std::string, ColorSpace>, std::shared_ptr<const LoadedShader>> ownShaders_;
  std::map<std::tuple<std::string, ColorSpace, bool>, Texture> patterns_;
};

/// A file's camera, lights and objects. Its targets, buffers and steps need a `ScenePlayer`.
class LoadedScene {
 public:
  /// The loader must outlive it.
  LoadedScene(SceneLoader& loader, const SceneFile& file);
  ~LoadedScene();

  /// The scene at a time, `delta` seconds after the frame before.
  const Scene& at(float time, float delta = 1.0F / 60);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::assets
