// The language's pixel tests and the gallery, drawn by the npm package in headless Chromium.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "shaderlab/package.h"
#include "tests/gallery/gallery.h"
#include "tests/language/drawing.h"
#include "tests/support/outputs.h"
#include "tests/web/recorder.h"

namespace shaderlab::test {
namespace {

TEST(WebGpu, GivesEveryLanguageTestItsValues) {
  Recorder recorder(Target::Wgsl);
  std::map<std::string, std::vector<float>> expected;
  for (const std::string folder : {"values", "resources", "stages", "kernels"}) {
    const bool isKernel = folder == "kernels";
    for (const std::string& path : filesIn("tests/language/" + folder, isKernel ? ".compute" : ".hlsl")) {
      const Result result = compilerFor(path, {Target::Wgsl}).build(isKernel ? "test.compute" : "test.shader");
      if (!result.shader) continue;  // The file names WGSL as unavailable, which the language's own tests check.
      recorder.beginCase(path);
      expected[path] = isKernel ? expectedIn(path) : std::vector<float>{0, 1, 0, 1};
      isKernel ? void(runKernels(recorder, *result.shader)) : void(drawTriangle(recorder, *result.shader));
    }
  }
  EXPECT_GT(expected.size(), 30);
  for (auto& [path, result] : recorder.replay()) {
    EXPECT_EQ(result.error, "") << path;
    result.numbers.resize(expected[path].size());
    EXPECT_EQ(result.numbers, expected[path]) << path;
  }
}

/// As a PNG holds it.
Image encoded(Image image) {
  std::vector<float> numbers(image.bytes.size() / sizeof(float));
  std::memcpy(numbers.data(), image.bytes.data(), image.bytes.size());
  for (float& number : numbers) number = linearToSrgb(std::clamp(number, 0.0F, 1.0F));
  std::memcpy(image.bytes.data(), numbers.data(), image.bytes.size());
  return image;
}

/// Each scene is as on Vulkan, or else fails with the words that `lacks` has for it.
void expectGallery(Target target, const std::map<std::string, std::string>& lacks) {
  auto recorder = std::make_shared<Recorder>(target);
  std::map<std::string, std::string> errors;
  std::string diagnostics;
  assets::ScenePlayer player(
      {.targets = {target}, .code = {.esslVersion = 300}},
      [&](const Diagnostics& found) { diagnostics += listed(found); }, [=] { return recorder; });
  for (const std::string& name : exampleNames()) {
    diagnostics.clear();
    recorder->beginCase(name);
    try {
      player.draw({sceneOf(name), folderOf(name)}, [](const Image&, ColorSpace) {});
    } catch (const Error& error) {
      errors[name] = diagnostics + error.what();
    }
  }
  for (const auto& [name, result] : recorder->replay()) {
    const std::string error = errors[name] + result.error;
    if (const auto lack = lacks.find(name); lack != lacks.end()) {
      EXPECT_NE(error.find(lack->second), std::string::npos) << name << ": " << error;
      continue;
    }
    EXPECT_TRUE(error.empty()) << name << ": " << error;
    // With no geometry stage, the next SubShader is drawn.
    const Image& expected = name == "structure/subshaders" ? pictureOf(name, {"maxLod=200"}) : pictureOf(name);
    Image picture = expected;
    if (result.numbers.size() * sizeof(float) != picture.bytes.size()) {
      ADD_FAILURE() << name << " has no picture";
      continue;
    }
    std::memcpy(picture.bytes.data(), result.numbers.data(), picture.bytes.size());
    EXPECT_LT(shareDiffering(encoded(picture), encoded(expected), 0.03F), 0.01) << name;
  }
}

TEST(WebGl, DrawsTheGalleryAsVulkanDoes) {
  expectGallery(Target::Essl, {{"other/julia", "the compute stage is not available"},
                               {"structure/properties", "an array of cube maps is not available"},
                               {"other/geometry", "the geometry stage is not available"},
                               {"other/tessellation", "tessellation is not available"}});
}

TEST(WebGpu, DrawsTheGalleryAsVulkanDoes) {
  expectGallery(Target::Wgsl, {{"other/geometry", "the geometry stage is not available"},
                               {"other/tessellation", "tessellation is not available"}});
}

}  // namespace
}  // namespace shaderlab::test
