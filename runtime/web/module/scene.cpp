// Reads what src/scene.ts writes, in its order.
#include <algorithm>

#include "runtime/algebra.h"
#include "runtime/name_literal.h"
#include "runtime/web/module/state.h"
#include "shaderlab/skinning.h"

namespace shaderlab::web {
namespace {

std::shared_ptr<const Material> optionalMaterial(Arguments& given) {
  const std::uint32_t id = given.word();
  return id != 0 ? state().materials[id] : nullptr;
}

Light readLight(Arguments& given) {
  Light light{given.choice<LightType>(),
              given.next<Vec3>(),
              given.next<Vec3>(),
              given.next<Vec3>(),
              given.number(),
              given.number(),
              given.number(),
              given.optionalTexture(),
              given.number()};
  if (given.flag()) light.shadow = Shadow{{}, given.number(), given.number(), given.number(), given.flag()};
  return light;
}

void readLights(Arguments& given, std::vector<Light>& lights) {
  lights.resize(given.word());
  for (Light& light : lights) light = readLight(given);
}

void readInstance(Arguments& given, const StoredMesh& mesh, Instance& instance) {
  static const Values kNone;
  static Pose pose;
  instance.transform = given.next<Mat4>();
  if (const std::uint32_t id = given.word(); id != 0 || !instance.values.empty())
    instance.values = id != 0 ? state().values[id] : kNone;
  if (const std::optional<Vec4> color = given.optional<Vec4>()) {
    Vec4 shown = *color;
    if (state().scene.colorSpace == ColorSpace::Gamma)
      std::transform(shown.begin(), shown.begin() + 3, shown.begin(), linearToSrgb);
    for (const Name name : {"_Color"_name, "_BaseColor"_name}) instance.values.setVector(name, shown);
  }
  if (!given.flag()) return;
  given.list(pose.bones);
  given.list(pose.morphWeights);
  setPose(instance.values, pose, mesh.vertexCount, mesh.morphs);
}

void readModel(Arguments& given, Model& model) {
  const StoredMesh& mesh = state().meshes[given.word()];
  if (const std::shared_ptr<Material>& material = state().materials[given.word()]; model.material != material)
    model.material = material;
  model.range = mesh.range;
  model.range.firstIndex = std::min(given.word(), mesh.range.indexCount);
  model.range.indexCount = std::min(given.word(), mesh.range.indexCount - model.range.firstIndex);
  const std::uint32_t flags = given.word();
  model.instancing = (flags & 1) != 0;
  model.castsShadows = (flags & 2) != 0;
  model.receivesShadows = (flags & 4) != 0;
  model.isCulled = (flags & 8) != 0;
  model.bounds = given.optional<Bounds>();
  model.lightmap = given.flag() ? std::optional(given.texture()) : std::nullopt;
  if (model.lightmap) model.lightmapTiling = given.next<Vec4>();
  const std::optional<Mat4> parent = given.optional<Mat4>();
  model.instances.resize(given.word());
  for (Instance& instance : model.instances) {
    readInstance(given, mesh, instance);
    if (parent) instance.transform = plain(toGlm(*parent) * toGlm(instance.transform));
  }
}

/// The runtime takes colours as Unity's inspector shows them.
void convertColors(Scene& scene) {
  const auto convert = [](auto& color) {
    std::transform(color.begin(), color.begin() + 3, color.begin(), linearToSrgb);
  };
  convert(scene.background);
  for (Vec3* color : {&scene.fog.color, &scene.ambient.sky, &scene.ambient.equator, &scene.ambient.ground})
    convert(*color);
  for (std::vector<Light>* lights : {&scene.lights, &scene.vertexLights}) {
    for (Light& light : *lights) convert(light.color);
  }
}

}  // namespace

Camera readCamera(Arguments& given) {
  return {given.next<Vec3>(), given.next<Vec3>(), given.next<Vec3>(), given.number(),
          given.number(),     given.number(),     given.number(),     given.optional<Mat4>()};
}

void readScene(Arguments& given) {
  Scene& scene = state().scene;
  scene.conventions = Conventions::unity(state().device->target());
  scene.conventions.rightHanded = scene.conventions.counterClockwise = state().isRightHanded;
  scene.colorSpace = given.choice<ColorSpace>();
  scene.pipeline = given.choice<RenderPipeline>();
  scene.gammaLightIntensity = given.flag();
  scene.opaqueTexture = given.flag();
  scene.camera = readCamera(given);
  scene.previousCamera = given.flag() ? std::optional(readCamera(given)) : std::nullopt;
  scene.time = given.number();
  scene.deltaTime = given.number();
  scene.samples = given.word();
  scene.background = given.next<Vec4>();
  scene.fog = {given.choice<FogMode>(), given.next<Vec3>(), given.number(), given.number(), given.number()};
  const std::optional<Ambient> ambient = given.optional<Ambient>();
  scene.ambient = ambient.value_or(Ambient());
  scene.reflection = nullptr;
  if (const std::optional<Texture> cube = given.optionalTexture()) scene.reflection = [cube = *cube] { return cube; };
  readLights(given, scene.lights);
  readLights(given, scene.vertexLights);
  if (given.flag()) convertColors(scene);
  if (!ambient) scene.ambient = {};
  scene.pixelLightCount = given.word();
  scene.shadows = given.next<ShadowSettings>();
  const std::uint32_t globals = given.word();
  scene.globals = globals != 0 ? state().values[globals] : Values();
  for (auto* material : {&scene.skybox, &scene.deferredLighting, &scene.screenShadows, &scene.replacement})
    *material = optionalMaterial(given);
  scene.depthNormals = nullptr;
  if (auto material = optionalMaterial(given)) scene.depthNormals = [material] { return material; };
  scene.replacementTag = given.bytes();
  scene.models.resize(given.word());
  for (Model& model : scene.models) readModel(given, model);
}

}  // namespace shaderlab::web
