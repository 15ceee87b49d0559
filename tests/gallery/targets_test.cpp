// The examples build for every target, and give the same picture on every API and under an engine's own conventions.

#include <gtest/gtest.h>

#include <algorithm>

#include "shaderlab/package.h"
#include "tests/gallery/gallery.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {
namespace {

const auto kName = [](const auto& info) { return testNameOf(info.param); };

class Source : public testing::TestWithParam<std::string> {};

TEST_P(Source, BuildsEveryVariantForEveryTargetThatHasItsStages) {
  Options options = {.targets = {Target::Spirv, Target::Glsl, Target::Essl}, .variants = {.mode = VariantMode::All}};
  if (GetParam() != "examples/other/geometry.shader" && GetParam() != "examples/other/tessellation.shader")
    options.targets.insert(options.targets.end(), {Target::Msl, Target::Hlsl, Target::Wgsl});
  // A Lit graph declares all of URP's keywords, and so over a million variants.
  if (GetParam().ends_with(".shadergraph")) options.variants.mode = VariantMode::Used;
  const Result result = Compiler(options).build(GetParam());
  expectClean(result.diagnostics);
  ASSERT_TRUE(result.shader);
  EXPECT_EQ(faultsIn(*result.shader), "");
}

INSTANTIATE_TEST_SUITE_P(Gallery, Source, testing::ValuesIn(exampleSources()), kName);

std::shared_ptr<const LoadedShader> load(const std::string& path, Target target, ConventionOptions conventions = {}) {
  const Options options = {.targets = {target}, .code = {.conventions = conventions}};
  auto shader = LiveShader(path, options, expectClean, {.target = target}).shader();
  if (!shader) throw Error(path + " has errors");
  return shader;
}

TEST(Gallery, ATargetWithoutAGeometryStageGetsTheNextSubShader) {
  const auto lodOn = [](Target target) {
    const Result result = Compiler({.targets = {target}}).build("examples/structure/subshaders.shader");
    return LoadedShader(result.shader.value(), {.target = target}).subshader().lod;
  };
  EXPECT_EQ(lodOn(Target::Spirv), 300);
  EXPECT_EQ(lodOn(Target::Msl), 100);
}

TEST(Gallery, TagsReachTheEngine) {
  const Material material(load("examples/structure/tags.shader", Target::Spirv));
  EXPECT_EQ(material.tag("DisableBatching"), "True");
  EXPECT_EQ(material.tag("IgnoreProjector"), "True");
  EXPECT_EQ(material.tag("Season"), "Summer");
  EXPECT_EQ(material.queue(), 2460);
}

std::string pathOfShader(const std::string& name) {
  static const std::vector<std::string> kPaths = [] {
    std::vector<std::string> paths = exampleSources();
    for (const std::string& path : filesIn("assets/scene/shaders", ".shader")) paths.push_back(path);
    return paths;
  }();
  const auto found = std::find_if(kPaths.begin(), kPaths.end(), [&](const std::string& path) {
    return readFile(path).find("Shader \"" + name + '"') != std::string::npos;
  });
  return found != kPaths.end() ? *found : "builtin:" + name;
}

/// The same scene as a right-handed engine with counter-clockwise triangles would hold it.
void mirror(vulkan::Scene& scene) {
  for (Vec3* vector : {&scene.camera.position, &scene.camera.forward, &scene.camera.up}) (*vector)[2] *= -1;
  scene.previousCamera.reset();
  for (Light& light : scene.lights) {
    light.position[2] *= -1;
    light.direction[2] *= -1;
  }
  for (vulkan::Model& model : scene.models) {
    vulkan::Mesh mesh = *model.mesh;
    for (Vec3& position : mesh.positions) position[2] *= -1;
    for (Vec3& normal : mesh.normals) normal[2] *= -1;
    for (Vec4& tangent : mesh.tangents) tangent = {tangent[0], tangent[1], -tangent[2], -tangent[3]};
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
    model.mesh = std::make_shared<vulkan::Mesh>(std::move(mesh));
    for (vulkan::Instance& instance : model.instances) {
      for (const std::size_t withOneZ : {2, 6, 8, 9, 11, 14}) instance.transform[withOneZ] *= -1;
    }
  }
}

void expectLikeVulkan(const std::string& name, const Image& picture, Target target) {
  // A few pixels lie on the very edge of a triangle or a shadow.
  EXPECT_LT(shareDiffering(picture, pictureOf(name), 0.02F), 0.003) << nameOf(target);
}

/// Stages an example with its shaders built for another target or other conventions, and compares the pictures.
void expectSamePicture(const std::string& name, Target target, const ConventionOptions& conventions = {}) {
  const assets::Node node = sceneOf(name);
  assets::LoadedScene loaded(player(target), {node, folderOf(name)});
  vulkan::Scene scene = loaded.at(node["time"].number(), 1.0F / 30);

  std::map<std::string, std::shared_ptr<const LoadedShader>> shaders;
  const auto rebuild = [&](std::shared_ptr<const Material>& material) {
    if (!material) return;
    const std::string& shaderName = material->shader().shader().name;
    std::shared_ptr<const LoadedShader>& shader = shaders[shaderName];
    if (!shader) shader = load(pathOfShader(shaderName), target, conventions);
    scene.conventions = shader->target().conventions;
    const auto rebuilt = std::make_shared<Material>(*material);
    rebuilt->setShader(shader);
    material = rebuilt;
  };
  for (vulkan::Model& model : scene.models) rebuild(model.material);
  for (auto* material : {&scene.skybox, &scene.deferredLighting, &scene.screenShadows}) rebuild(*material);
  if (conventions.rightHanded) mirror(scene);

  SceneRenderer& renderer = player(target).renderer();
  const Texture screen = renderer.createTarget(kPictureSize, kPictureSize);
  renderer.begin(scene, screen);
  renderer.drawScene();
  expectLikeVulkan(name, renderer.read(screen), target);
  renderer.release(screen);
}

class Apis : public testing::TestWithParam<std::string> {};

TEST_P(Apis, IsTheSameOnOpenGlAndOpenGlEs) {
  for (const Target target : {Target::Glsl, Target::Essl}) {
    Image picture;
    player(target).draw({sceneOf(GetParam()), folderOf(GetParam())},
                        [&](const Image& frame, ColorSpace) { picture = frame; });
    expectLikeVulkan(GetParam(), picture, target);
  }
}

INSTANTIATE_TEST_SUITE_P(Gallery, Apis, testing::ValuesIn(exampleNames()), kName);

class Conventions : public testing::TestWithParam<std::string> {};

TEST_P(Conventions, ARightHandedCounterClockwiseForwardZEngineGetsTheSamePicture) {
  const ConventionOptions engine = {.reversedZ = false, .counterClockwise = true, .rightHanded = true};
  expectSamePicture(GetParam(), Target::Spirv, engine);
  expectSamePicture(GetParam(), Target::Glsl, engine);
}

TEST_P(Conventions, OpenGlWithReversedDepthGetsTheSamePicture) {
  expectSamePicture(GetParam(), Target::Glsl, {.reversedZ = true});
}

// Between them: culling, VFACE, tangents, the view matrix, cube maps, a sky, each kind of shadow, and depth.
INSTANTIATE_TEST_SUITE_P(Gallery, Conventions,
                         testing::Values("stylised/toon", "transparency/clip", "normals/parallax", "environment/matcap",
                                         "environment/reflection", "lights/skybox", "lights/forward", "lights/deferred",
                                         "uv/grab", "urp/lit", "urp/water"),
                         kName);

}  // namespace
}  // namespace shaderlab::test
