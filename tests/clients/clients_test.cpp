// Each example client must draw what `shaderlabc render` draws of the same scene.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <stb_image.h>

#include <memory>

#include "shaderlab/error.h"
#include "tests/support/scratch.h"

namespace shaderlab::test {
namespace {

class Clients : public testing::Test, protected Scratch {
 protected:
  void SetUp() override { succeed("cp -r \"$SOURCE\"/examples/clients/* .; printf 'P5 2 1 255 \\0\\0' > black.pgm"); }

  static std::string textured(const std::string& shader, const std::string& more = "") {
    return fmt::format(R"("shader": "{}", "set": {{{} "_MainTex": {{"image": "textures/albedo.png", "mipmaps": false}},
        "_BumpMap": {{"image": "textures/normal.png", "mipmaps": false}}}})",
                       shader, more);
  }

  void render(const std::string& members, const std::string& flags = "") {
    write("scene.json", R"({"antialias": false, "background": [0, 0, 0, 1], "ambient": [0.3, 0.3, 0.3],
        "environment": "black.pgm", "lights": [{"direction": [1, -1.5, 1], "color": [1, 1, 1], "shadows": false}],)" +
                            members + "}");
    succeed("shaderlabc render scene.json -o expected.png " + flags);
  }

  /// A shadow, two lights and a transparent cube.
  void renderScene(const std::string& floor, const std::string& flags = "") {
    render(R"("size": [256, 256], "camera": {"position": [0, 2, -4], "fov": 40}, "lights": [
        {"direction": [1, -1.5, 0.5], "color": 1, "intensity": 0.6},
        {"type": "point", "position": [1, 1, -1], "color": [1, 0.5, 0], "intensity": 0.35, "range": 6,
         "shadows": false}], "objects": [
        {"shader": "builtin:Diffuse", "scale": 4, "castShadows": false, )" +
               floor + R"(},
        {"shader": "builtin:Diffuse", "mesh": "cube", "position": [-0.5, 0.5, 0.5]},
        {"shader": "builtin:Transparent/Diffuse", "mesh": "cube", "position": [0.2, 0.6, -1],
         "set": {"_Color": [0.2, 0.6, 1, 0.5]}}])",
           flags);
  }

  /// Of the pixels where either picture is not black, the share that differ by more than 4 in 255.
  double difference() const {
    struct Picture {
      int width = 0, height = 0;
      std::shared_ptr<stbi_uc> bytes;
      int at(int x, int y, int channel) const { return bytes.get()[(y * width + x) * 3 + channel]; }
    } expected, actual;
    for (auto [picture, name] : {std::pair(&expected, "expected.png"), {&actual, "actual.png"}})
      picture->bytes = {stbi_load(path(name).c_str(), &picture->width, &picture->height, nullptr, 3), stbi_image_free};
    if (!expected.bytes || actual.width < expected.width || actual.height < expected.height)
      throw Error("a picture is missing or too small");
    int covered = 0, different = 0;
    for (int i = 0; i < expected.width * expected.height; ++i) {
      bool isCovered = false, differs = false;
      for (int channel = 0; channel < 3; ++channel) {
        const int x = i % expected.width, y = i / expected.width, a = expected.at(x, y, channel),
                  b = actual.at(x, y, channel);
        isCovered = isCovered || a + b > 0;
        differs = differs || std::abs(a - b) > 4;
      }
      covered += isCovered;
      different += differs;
    }
    EXPECT_GT(covered, expected.width * expected.height / 5);
    return static_cast<double>(different) / covered;
  }
};

TEST_F(Clients, VulkanDrawsASceneWithItsOwnCommandsAndTargets) {
  EXPECT_EQ(succeed("VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation \"$BUILD/clients/vulkan_client\" actual.png"), "");
  renderScene(R"("mesh": "plane")");
  EXPECT_LT(difference(), 0.005);
}

TEST_F(Clients, Sdl3DrawsASceneIntoItsWindow) {
  succeed("SDL_VIDEO_DRIVER=offscreen \"$BUILD/clients/sdl3_client\" actual.png");
  renderScene(R"("mesh": "cube", "position": [0, -2, 0])", "--color-space gamma");
  EXPECT_LT(difference(), 0.005);
}

TEST_F(Clients, VulkanInItsOwnConventionsDrawsAToggleAnOutlineAMatcapAndStandard) {
  const Ran ran = run("VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation \"$BUILD/clients/vulkan_draws\" actual.png");
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out, "");  // Where the validation layer writes.
  render(fmt::format(R"("size": [640, 192], "camera": {{"position": [0, 1, -5], "fov": 17}}, "objects": [
      {{{}, "position": [-1.7, 0, 0]}},
      {{{}, "position": [-1, 0, 0.8]}},
      {{"shader": "shaders/outline.shader", "position": [-0.1, 0, 0]}},
      {{"shader": "shaders/matcap.shader", "position": [0.9, 0, 0.8], "set": {{"_Matcap": {{"image": "textures/matcap.png", "mipmaps": false}}}}}},
      {{{}, "keywords": ["_NORMALMAP"], "position": [1.7, 0, 0]}}])",
                     textured("shaders/tiles.shader"), textured("shaders/tiles.shader", R"("_Invert": 1,)"),
                     textured("builtin:Standard", R"("_Glossiness": 0.6,)")));
  EXPECT_LT(difference(), 0.002);
}

TEST_F(Clients, Sdl3DrawsABuiltMaterialAsRenderDrawsIt) {
  succeed("SDL_VIDEO_DRIVER=offscreen \"$BUILD/clients/sdl3_draws\" actual.png");
  render(R"("size": [256, 256], "objects": [{"shader": "materials/tiles.mat"}])");
  EXPECT_LT(difference(), 0.002);
}

}  // namespace
}  // namespace shaderlab::test
