#include "tests/language/drawing.h"

#include <gtest/gtest.h>

#include <cstring>
#include <sstream>

#include "shaderlab/package.h"

namespace shaderlab::test {
namespace {

/// Four texels square. A texel is (x, y, layer, 1), and is not filtered unless a sampler's name asks for it.
Texture grid(SceneRenderer& renderer, TextureShape shape, std::uint32_t layers) {
  Image image{
      .width = 4, .height = 4, .layers = layers, .shape = shape, .sampling = {Filter::Point}, .mipmaps = layers == 1};
  image.paint([](float u, float v, std::uint32_t layer) {
    return Vec4{u * 4 - 0.5F, v * 4 - 0.5F, static_cast<float>(layer), 1};
  });
  return renderer.upload(image);
}

/// With the textures and the buffer that tests may read.
std::shared_ptr<Material> materialOf(SceneRenderer& renderer, Shader shader) {
  const Target target = shader.targets.at(0).target;
  Material material(std::make_shared<LoadedShader>(std::move(shader), LoadOptions{.target = target}));
  for (const char* name : {"_Grid", "_Several[1]"}) material.setTexture(name, grid(renderer, TextureShape::Flat, 1));
  material.setTexture("_Layers", grid(renderer, TextureShape::FlatArray, 3));
  material.setTexture("_Volume", grid(renderer, TextureShape::Volume, 4));
  material.setTexture("_Cube", grid(renderer, TextureShape::Cube, 6));
  for (const char* name : {"_White", "_Several[0]"}) material.setTexture(name, {.builtin = BuiltinTexture::White});
  std::array<float, 64> counting = {};
  for (std::size_t i = 0; i < counting.size(); ++i) counting[i] = static_cast<float>(i);
  material.setTexture("_Counting",
                      renderer.createBuffer({reinterpret_cast<const char*>(counting.data()), sizeof counting}));
  return std::make_shared<Material>(std::move(material));
}

}  // namespace

Compiler compilerFor(const std::string& path, std::vector<Target> targets) {
  const std::string wrapper = R"(Shader "Test" { SubShader { Pass { Cull Off ZTest Always HLSLPROGRAM
    #include_with_pragmas "harness.hlsl"
    #include_with_pragmas "test.hlsl"
    ENDHLSL } } })";
  Options options{.targets = std::move(targets)};
  options.files = memoryFiles({{"test.shader", wrapper},
                               {"harness.hlsl", readFile("tests/language/harness.hlsl")},
                               {"test.hlsl", readFile(path)},
                               {"test.compute", readFile(path)}});
  return Compiler(options);
}

vulkan::Renderer& renderer() {
  static auto* const kRenderer = new vulkan::Renderer([](std::string_view message) { ADD_FAILURE() << message; });
  return *kRenderer;
}

Vec4 drawTriangle(SceneRenderer& renderer, Shader shader) {
  const std::shared_ptr<Material> material = materialOf(renderer, std::move(shader));
  const vulkan::Mesh triangle{.positions = {{-1, -1, 0}, {-1, 3, 0}, {3, -1, 0}}, .indices = {0, 1, 2}};
  const vulkan::Scene scene{.camera = {.position = {0, 0, -2}},
                            .models = {{std::make_shared<vulkan::Mesh>(triangle), material}}};
  const Texture target = renderer.createTarget(1, 1);
  renderer.begin(scene, target);
  renderer.drawScene();
  return renderer.read(target).at(0, 0);
}

std::string runKernels(SceneRenderer& renderer, const Shader& shader) {
  const std::shared_ptr<Material> material = materialOf(renderer, shader);
  renderer.begin({}, renderer.createTarget(1, 1));
  for (const LoadedPass& kernel : material->shader().subshader().passes) {
    for (const LoadedResource& loaded : kernel.program({}, {}).resources) {
      if (material->values().texture(loaded.name) != nullptr) continue;
      const bool isBuffer = loaded.resource->kind == ResourceKind::StorageBuffer;
      material->setTexture(loaded.name,
                           isBuffer ? renderer.createBuffer(std::string(256, '\0')) : renderer.createTarget(4, 4));
    }
    renderer.dispatch(*material, kernel.pass().name, {1, 1, 1});
  }
  return renderer.readBuffer(*material->values().texture("result"));
}

std::vector<float> expectedIn(const std::string& path) {
  const std::string text = readFile(path);
  std::istringstream line(text.substr(text.find("// expect:") + std::strlen("// expect:")));
  std::vector<float> expected;
  for (float value = 0; line >> value;) expected.push_back(value);
  return expected;
}

}  // namespace shaderlab::test
