// Draws scene files, with their effects and frames, through any renderer. See docs/render.md.
#pragma once

#include <future>

#include "shaderlab/assets/scene_loader.h"
#include "shaderlab/scene_renderer.h"

namespace shaderlab::assets {

class ScenePlayer : public SceneLoader {
 public:
  /// Receives each frame's float target.
  using FrameHandler = std::function<void(const Image& target, ColorSpace colorSpace)>;

  /// The renderer is made on another thread while shaders compile, so their errors show without a device too.
  ScenePlayer(Options options, LiveShader::DiagnosticHandler onDiagnostics,
              std::function<std::shared_ptr<SceneRenderer>()> makeRenderer);
  ScenePlayer(const ScenePlayer&) = delete;
  ScenePlayer& operator=(const ScenePlayer&) = delete;

  void draw(const SceneFile& file, const FrameHandler& onFrame);

  SceneRenderer& renderer() { return *starting_.get(); }

 private:
  std::shared_future<std::shared_ptr<SceneRenderer>> starting_;
};

/// A scene file, loaded once to be drawn at any time. The player must outlive it.
class Playback {
 public:
  Playback(ScenePlayer& player, const SceneFile& file);
  ~Playback();

  /// Takes the place of the scene's `camera`.
  void setCamera(const Node& camera);
  /// Draws the frame at a time, `delta` seconds after the one before.
  void draw(float time, float delta);
  /// The float target, as the last frame left it.
  Image read();
  ColorSpace colorSpace();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::assets
