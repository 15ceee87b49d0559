// One picture of a scene: which passes run, in what order, and with which lights.
// Shadow maps and the camera's depth textures are drawn when a pass first reads them.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "runtime/vulkan/renderer/encoder.h"
#include "shaderlab/vulkan/renderer.h"

namespace shaderlab::vulkan {

class Frame {
 public:
  /// The encoder must have finished before the frame is destroyed.
  Frame(Encoder& encoder, Scene scene, const Texture& target);
  /// Uploads and sorts the models, and makes the shadow maps. Comes before the rest.
  void prepare();

  void draw();
  void blit(const Texture& source, const Texture& target, const Material& material, std::optional<std::size_t> pass);
  void dispatch(const Material& material, const LoadedPass& kernel, const std::array<std::uint32_t, 3>& groups);

 private:
  static constexpr int kLastOpaqueQueue = 2500;

  /// A model as the passes draw it.
  struct Item {
    const Model* model;
    const LoadedSubShader* subshader;
    DeviceMesh mesh;
    std::vector<Object> objects;
    int queue = 0;
    float distance = 0;
  };

  /// Where passes draw, and what they read besides their material.
  struct View {
    Attachments attachments;
    Context context;
    const Light* light = nullptr;  ///< Whose shadow map `_ShadowMapTexture` is.
    bool isAuxiliary = false;      ///< It draws a texture that other passes read, so it reads none of them.
  };

  static const LoadedSubShader* replacementFor(const Material& material, const Material& replacement,
                                               std::string_view tag);
  void gatherItems();
  void gatherLights();
  Texture createImage(const ImageDescription& description, const Vec4& clearValue);
  Attachments createAttachments(const Vec4& background, std::uint32_t samples);
  void requireSameBuild(const Material& material) const;

  void encode(const View& view, const Draw& draw, const PipelineState& state, const DeviceMesh& mesh,
              std::uint32_t instances);
  void drawPass(View& view, const LoadedPass& pass, const Item& item);
  void drawOnce(View& view, const LoadedPass& pass, const Material& material, const Mesh& mesh, const Object& object);
  void setLight(View& view, const Light& light, bool receivesShadows);

  void drawForward(View& view, const Item& item);
  void grab(View& view, const Pass& pass);
  bool isDeferred(const Item& item) const;
  void drawDeferred(View& view);
  void drawSkybox(View& view);

  void provideTextures(View& view, const LoadedProgram& program);
  void drawShadowMap(const Light& light);
  Texture drawDepth();
  Texture drawDepthNormals();

  Encoder& encoder_;
  Scene scene_;
  Texture target_;
  Viewport viewport_;
  Context context_;  ///< The camera's, before any pass has changed it.
  Light mainLight_ = {.intensity = 0};
  std::vector<Light> addedLights_;
  std::vector<Light> legacyLights_;
  std::vector<Item> items_;  ///< In drawing order.

  std::vector<const Light*> shadowsDrawn_;
  std::optional<Texture> depth_;
  std::optional<Texture> depthNormals_;
  std::optional<Texture> bits_;  ///< What logical operations draw into.
  std::map<std::string, Texture> grabs_;
  Cleanup cleanup_;
};

}  // namespace shaderlab::vulkan
