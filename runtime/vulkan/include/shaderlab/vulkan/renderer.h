// A headless reference renderer that draws as Unity's built-in pipeline does. Needs Vulkan 1.3 when it is made.
// Each call has finished on the device when it returns. For one thread at a time. Failures are an `Error`.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/context.h"
#include "shaderlab/material.h"
#include "shaderlab/vulkan/mesh.h"

namespace shaderlab::vulkan {

struct Instance {
  Mat4 transform = kIdentity;
  Values values;  ///< They come before the material's.
};

struct Model {
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Material> material;
  std::vector<Instance> instances{1};
  bool instancing = false;  ///< Draws the instances together where a pass can.
  bool castsShadows = true;
  bool receivesShadows = true;
  std::optional<Texture> lightmap;
};

struct Scene {
  ColorSpace colorSpace = ColorSpace::Linear;  ///< These two must be what every material was built for.
  Conventions conventions;

  Camera camera;
  std::optional<Camera> previousCamera;
  float time = 0;
  float deltaTime = 1.0F / 60;
  std::uint32_t samples = 1;  ///< 1 or 4 for each pixel. A deferred scene has 1, as has one with a logical `BlendOp`.
  Vec4 background = {0, 0, 0, 1};
  Fog fog;
  Ambient ambient;
  std::function<Texture()> reflection;  ///< Gives the cube, if some pass reads it.
  /// The first directional light is the main one. The renderer makes and fits the map of each `shadow`.
  std::vector<Light> lights;
  std::vector<Light> vertexLights;
  std::vector<Model> models;
  Values globals;

  std::shared_ptr<const Material> skybox;
  /// Makes the scene deferred: its first pass adds each light, and one named `Reflections` runs once.
  std::shared_ptr<const Material> deferredLighting;
  /// Its first pass draws a directional light's shadow as the camera sees it, for `deferredLighting` to read.
  std::shared_ptr<const Material> screenShadows;
  /// Gives a replacement by RenderType that draws `_CameraDepthNormalsTexture`, if some pass reads that.
  std::function<std::shared_ptr<const Material>()> depthNormals;
  /// Draws each model with the SubShader that has the model's value of `replacementTag`; with no tag, the first.
  std::shared_ptr<const Material> replacement;
  std::string replacementTag;
};

/// Whether a forward camera draws the pass, going by its LightMode.
bool isForwardPass(const LoadedPass& pass);

class Renderer {
 public:
  /// Given a handler, turns on Vulkan's validation layers and passes it their warnings and errors.
  explicit Renderer(std::function<void(std::string_view)> onValidation = {});
  ~Renderer();

  Texture upload(const Image& image);
  /// A cleared float texture, to draw into or for a kernel to write.
  Texture createTarget(std::uint32_t width, std::uint32_t height);
  Texture createBuffer(std::string_view bytes);
  void release(const Texture& texture);

  /// Starts a frame. Until the next, blits and kernels see the scene's camera, time and depth.
  void begin(const Scene& scene, const Texture& target);
  /// Draws the frame's scene into its target.
  void drawScene();
  /// Draws one pass or all of them over `target`, with `source` as `_MainTex`.
  void blit(const Texture& source, const Texture& target, const Material& material,
            std::optional<std::size_t> pass = {});
  void copy(const Texture& source, const Texture& target);
  void dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups);

  Image read(const Texture& target);
  std::string readBuffer(const Texture& buffer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::vulkan
