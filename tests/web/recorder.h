// A renderer that draws nothing, and writes down its calls for a browser to make through the npm package.
#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "shaderlab/frame/renderer.h"
#include "tests/support/scratch.h"

namespace shaderlab::test {

/// It plans each frame too, so that shaders compile the variants that the browser will need.
class Recorder : public frame::Renderer {
 public:
  explicit Recorder(Target target);

  Texture upload(const Image& image) override;
  Texture createTarget(std::uint32_t width, std::uint32_t height) override;
  Texture createBuffer(std::string_view bytes) override;
  void begin(const Scene& scene, const Texture& target) override;
  void drawScene() override;
  void blit(const Texture& source, const Texture& target, const Material& material,
            std::optional<std::size_t> pass) override;
  void copy(const Texture& source, const Texture& target) override;
  void dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups) override;
  /// These give nothing now. What the browser reads last in a case is its result.
  Image read(const Texture& target) override;
  std::string readBuffer(const Texture& buffer) override;

  void beginCase(const std::string& name);

  struct Result {
    std::string error;
    std::vector<float> numbers;
  };
  /// Has headless Chromium make all the calls, on WebGL 2 or WebGPU as the target says. By the case's name.
  std::map<std::string, Result> replay();

 private:
  using Json = nlohmann::json;

  void add(std::string_view call, Json arguments);
  Json blob(const void* bytes, std::size_t size);
  template <class Element>
  Json blob(const std::vector<Element>& elements) {
    return blob(elements.data(), elements.size() * sizeof(Element));
  }
  Json describe(const Material* material);
  Json describe(const Model& model);

  Target target_;
  Json cases_ = Json::array();
  std::string blobs_;
  std::vector<std::pair<std::shared_ptr<const LoadedShader>, RenderPipeline>> shaders_;
  std::vector<std::shared_ptr<const Mesh>> meshes_;
  RenderPipeline pipeline_ = RenderPipeline::BuiltIn;
};

}  // namespace shaderlab::test
