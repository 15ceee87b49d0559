// Unity's frame, for any graphics API: a scene becomes ordered steps.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "shaderlab/frame/steps.h"
#include "shaderlab/scene.h"

namespace shaderlab::frame {

/// Where a frame is drawn.
struct Output {
  Texture color;  ///< Its size is the picture's.
  /// With none, the frame draws into targets of its own, with `Scene::samples`, and copies the picture to `color`.
  Texture depth;
  std::uint32_t samples = 1;  ///< Of `color` and `depth`.
  bool isTexture = true;      ///< As in `Viewport`; false for a picture that goes straight to a window.
  bool clears = true;         ///< False keeps what the caller has drawn into `color` and `depth`.
};

/// Allocates nothing once it has planned frames like this one. For one thread at a time. Failures are an `Error`.
class FramePlanner {
 public:
  /// Materials must be loaded for `target`. Without `culls`, models are drawn wherever their bounds are.
  explicit FramePlanner(Target target, bool culls = true);
  ~FramePlanner();

  /// `begin`, `drawScene` and `takeSteps`.
  std::span<const Step> plan(const Scene& scene, const Output& output);

  /// Starts a frame. Until the next, the scene must stay as it is, and blits and kernels see its camera and depth.
  void begin(const Scene& scene, const Output& output);
  void drawScene();
  /// For an engine whose own materials have their own shadow maps: draws the ShadowCaster passes of the chosen models
  /// into one, as its light's camera sees them, with no bias and without clearing.
  void drawCasters(const Camera& light, const Output& map, const std::function<bool(const Model&)>& isChosen);
  /// Draws one pass or all of them over `target`, with `source` as `_MainTex`, and for URP as `_BlitTexture`.
  void blit(const Texture& source, const Texture& target, const Material& material,
            std::optional<std::size_t> pass = {});
  void copy(const Texture& source, const Texture& target);
  void dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups);

  /// The steps since the last call. They last until more are planned, and no longer than the scene's shaders.
  std::span<const Step> takeSteps();
  /// For an engine that draws transparent things of its own among the scene's: how many of the steps that were taken
  /// last come before one. With a queue of 2500 or less, it is the number that draw all that is opaque.
  std::size_t countBefore(int queue, const Vec3& position) const;
  /// To go on with a frame after a failure: drops the steps not taken, and trusts none of the frame's own targets.
  void recover();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::frame
