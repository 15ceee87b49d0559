#include "tests/web/recorder.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "shaderlab/package.h"

namespace shaderlab::test {
namespace {

using Json = nlohmann::json;

class NoDevice : public frame::Device {
 public:
  explicit NoDevice(Target target) : target_(target) {}
  Target target() const override { return target_; }
  Texture upload(const Image& image) override { return createTarget(image.width, image.height); }
  MeshRange upload(const std::shared_ptr<const Mesh>& mesh) override {
    return {++handles_, 0, static_cast<std::uint32_t>(mesh->indices.size()), boundsOf(mesh->positions)};
  }
  Texture createTarget(std::uint32_t width, std::uint32_t height) override { return {++handles_, width, height}; }
  Texture createBuffer(std::string_view /*bytes*/) override { return {++handles_}; }
  void release(std::uint64_t /*handle*/) override {}
  void run(std::span<const frame::Step> /*steps*/) override {}
  Image read(const Texture& /*target*/) override { return {}; }
  std::string readBuffer(const Texture& /*buffer*/) override { return {}; }

 private:
  Target target_;
  std::uint64_t handles_ = 0;
};

template <class Enum>
const char* wordFor(Enum value, std::initializer_list<const char*> words) {
  return words.begin()[static_cast<std::size_t>(value)];
}

const char* wordFor(RenderPipeline pipeline) { return wordFor(pipeline, {"builtIn", "universal"}); }

Json toJson(const Texture& texture) {
  if (texture.handle != 0) return {{"$texture", texture.handle}};
  return wordFor(texture.builtin, {"gray", "white", "black", "red", "bump", "linearGray", "falloff", "spotCookie",
                                   "ditherMask", "ditherLevels", "highlight", "ramp"});
}

/// As calls of the setters.
Json settingsOf(const Values& values) {
  Json calls = Json::array();
  for (const Name name : values.names()) {
    if (const Values::Numbers numbers = values.numbers(name); numbers && numbers.isInteger) {
      calls.push_back({"setInteger", name.text(), std::bit_cast<std::int32_t>(*numbers.words)});
    } else if (numbers) {
      std::vector<float> floats(std::size_t{numbers.count} * numbers.width);
      std::memcpy(floats.data(), numbers.words, floats.size() * sizeof(float));
      calls.push_back({"setNumbers", name.text(), floats, numbers.width});
    }
    if (const Texture* texture = values.texture(name)) calls.push_back({"setTexture", name.text(), toJson(*texture)});
    calls.push_back({"setKeyword", name.text(), values.isEnabled(name)});
  }
  return calls;
}

Json toJson(const Camera& camera) {
  return {{"position", camera.position},
          {"forward", camera.forward},
          {"up", camera.up},
          {"fieldOfView", camera.fieldOfView},
          {"orthographicSize", camera.orthographicSize},
          {"nearClip", camera.nearClip},
          {"farClip", camera.farClip}};
}

Json toJson(const std::vector<Light>& lights) {
  Json all = Json::array();
  for (const Light& light : lights) {
    Json& json = all.emplace_back(Json{{"type", wordFor(light.type, {"directional", "point", "spot"})},
                                       {"position", light.position},
                                       {"direction", light.direction},
                                       {"color", light.color},
                                       {"intensity", light.intensity},
                                       {"range", light.range},
                                       {"spotAngle", light.spotAngle},
                                       {"cookieSize", light.cookieSize}});
    if (light.cookie) json["cookie"] = toJson(*light.cookie);
    if (const std::optional<Shadow>& shadow = light.shadow)
      json["shadow"] = {{"strength", shadow->strength},
                        {"bias", shadow->bias},
                        {"normalBias", shadow->normalBias},
                        {"soft", shadow->soft}};
  }
  return all;
}

/// Without the SubShaders that its options passed over.
Shader packageOf(const LoadedShader& loaded) {
  Shader shader = loaded.withCompiledVariants();
  const std::vector<SubShader>& all = loaded.shader().subshaders;
  const auto first = std::ranges::find(all, &loaded.subshader().passes[0].pass(),
                                       [](const SubShader& one) { return one.passes.data(); });
  shader.subshaders.erase(shader.subshaders.begin(), shader.subshaders.begin() + (first - all.begin()));
  return shader;
}

template <class Item>
std::size_t placeIn(std::vector<Item>& items, const Item& item) {
  const std::size_t place = std::ranges::find(items, item) - items.begin();
  if (place == items.size()) items.push_back(item);
  return place;
}

}  // namespace

Recorder::Recorder(Target target) : Renderer(std::make_unique<NoDevice>(target)), target_(target) {}

void Recorder::beginCase(const std::string& name) { cases_.push_back({{"name", name}, {"calls", Json::array()}}); }

void Recorder::add(std::string_view call, Json arguments) {
  cases_.back()["calls"].push_back({call, std::move(arguments)});
}

Json Recorder::blob(const void* bytes, std::size_t size) {
  Json json = {{"$bytes", {blobs_.size(), size}}};
  if (size > 0) blobs_.append(static_cast<const char*>(bytes), size);
  return json;
}

Texture Recorder::upload(const Image& image) {
  const Texture texture = Renderer::upload(image);
  Json levels = Json::array(), wraps;
  for (const std::vector<std::uint8_t>& level : image.smallerLevels) levels.push_back(blob(level));
  for (const Wrap wrap : image.sampling.wrap)
    wraps.push_back(wordFor(wrap, {"repeat", "clamp", "mirror", "mirrorOnce"}));
  const Json json = {{"width", image.width},
                     {"height", image.height},
                     {"layers", image.layers},
                     {"shape", wordFor(image.shape, {"2D", "2DArray", "3D", "Cube", "CubeArray"})},
                     {"format", wordFor(image.format, {"unorm8", "srgb8", "float32"})},
                     {"texels", blob(image.bytes)},
                     {"filter", wordFor(image.sampling.filter, {"point", "bilinear", "trilinear"})},
                     {"wrap", wraps},
                     {"anisotropy", image.sampling.anisotropy},
                     {"mipmaps", image.mipmaps},
                     {"smallerLevels", levels}};
  add("createTexture", {texture.handle, json});
  return texture;
}

Texture Recorder::createTarget(std::uint32_t width, std::uint32_t height) {
  const Texture texture = Renderer::createTarget(width, height);
  add("createTarget", {texture.handle, width, height});
  return texture;
}

Texture Recorder::createBuffer(std::string_view bytes) {
  const Texture texture = Renderer::createBuffer(bytes);
  add("createBuffer", {texture.handle, blob(bytes.data(), bytes.size())});
  return texture;
}

Json Recorder::describe(const Material* material) {
  if (material == nullptr) return nullptr;
  return {{"$material", placeIn(shaders_, {material->sharedShader(), pipeline_})},
          {"queue", material->queue()},
          {"settings", settingsOf(material->values())}};
}

Json Recorder::describe(const Model& model) {
  Json json = {{"mesh", {{"$mesh", placeIn(meshes_, model.mesh)}}},
               {"material", describe(model.material.get())},
               {"instancing", model.instancing},
               {"castsShadows", model.castsShadows},
               {"receivesShadows", model.receivesShadows}};
  for (const Instance& instance : model.instances)
    json["instances"].push_back(
        {{"transform", instance.transform}, {"values", {{"$values", settingsOf(instance.values)}}}});
  if (model.bounds) json["bounds"] = std::bit_cast<std::array<float, 6>>(*model.bounds);
  if (model.lightmap) json["lightmap"] = {{"texture", toJson(*model.lightmap)}, {"tiling", model.lightmapTiling}};
  return json;
}

void Recorder::begin(const Scene& scene, const Texture& target) {
  pipeline_ = scene.pipeline;
  const auto& [mode, color, density, start, end] = scene.fog;
  Json json = {
      {"camera", toJson(scene.camera)},
      {"lights", toJson(scene.lights)},
      {"vertexLights", toJson(scene.vertexLights)},
      {"pixelLightCount", scene.pixelLightCount},
      {"background", scene.background},
      {"ambient", {{"sky", scene.ambient.sky}, {"equator", scene.ambient.equator}, {"ground", scene.ambient.ground}}},
      {"fog",
       {{"mode", wordFor(mode, {"off", "linear", "exp", "exp2"})},
        {"color", color},
        {"density", density},
        {"start", start},
        {"end", end}}},
      {"shadows",
       {{"mapSize", scene.shadows.mapSize},
        {"cascades", scene.shadows.cascades},
        {"distance", scene.shadows.distance}}},
      {"time", scene.time},
      {"deltaTime", scene.deltaTime},
      {"samples", scene.samples},
      {"globals", {{"$values", settingsOf(scene.globals)}}},
      {"pipeline", wordFor(scene.pipeline)},
      {"opaqueTexture", scene.opaqueTexture},
      {"skybox", describe(scene.skybox.get())},
      {"deferredLighting", describe(scene.deferredLighting.get())},
      {"screenShadows", describe(scene.screenShadows.get())},
      {"replacement", describe(scene.replacement.get())},
      {"replacementTag", scene.replacementTag},
      {"models", Json::array()}};
  if (scene.previousCamera) json["previousCamera"] = toJson(*scene.previousCamera);
  if (scene.reflection) json["reflection"] = toJson(scene.reflection());
  if (scene.depthNormals) json["depthNormals"] = describe(scene.depthNormals().get());
  for (const Model& model : scene.models) json["models"].push_back(describe(model));
  add("begin", {json, toJson(target)});
  Renderer::begin(scene, target);
}

void Recorder::drawScene() {
  add("drawScene", Json::array());
  Renderer::drawScene();
}

void Recorder::blit(const Texture& source, const Texture& target, const Material& material,
                    std::optional<std::size_t> pass) {
  Json arguments = {toJson(source), toJson(target), describe(&material)};
  if (pass) arguments.push_back(*pass);
  add("blit", arguments);
  Renderer::blit(source, target, material, pass);
}

void Recorder::copy(const Texture& source, const Texture& target) {
  add("copy", Json::array({toJson(source), toJson(target)}));
}

void Recorder::dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups) {
  add("dispatch", {describe(&material), kernel, groups});
  Renderer::dispatch(material, kernel, groups);
}

Image Recorder::read(const Texture& target) {
  add("read", Json::array({toJson(target)}));
  return {.bytes = std::vector<std::uint8_t>(sizeof(Vec4))};
}

std::string Recorder::readBuffer(const Texture& buffer) {
  add("readBuffer", Json::array({toJson(buffer)}));
  return {};
}

std::map<std::string, Recorder::Result> Recorder::replay() {
  const Scratch scratch;
  Json recording = {{"cases", cases_}, {"meshes", Json::array()}, {"pipelines", Json::array()}};
  for (const auto& [shader, pipeline] : shaders_) {
    scratch.write(std::to_string(recording["pipelines"].size()) + ".slpk", pack(packageOf(*shader)));
    recording["pipelines"].push_back(wordFor(pipeline));
  }
  for (const std::shared_ptr<const Mesh>& mesh : meshes_) {
    recording["meshes"].push_back(
        {{"positions", blob(mesh->positions)},
         {"normals", blob(mesh->normals)},
         {"tangents", blob(mesh->tangents)},
         {"colors", blob(mesh->colors)},
         {"uvs", {blob(mesh->uvs[0]), blob(mesh->uvs[1]), blob(mesh->uvs[2]), blob(mesh->uvs[3])}},
         {"indices", blob(mesh->indices)},
         {"bones", blob(mesh->bones)},
         {"boneWeights", blob(mesh->boneWeights)}});
  }
  scratch.write("recording.json", recording.dump());
  scratch.write("recording.bin", blobs_);
  const Json errors = Json::parse(scratch.succeed(std::string("node \"$SOURCE/tests/web/replay.js\" ") +
                                                  (target_ == Target::Wgsl ? "webgpu" : "webgl")));

  std::map<std::string, Result> results;
  for (std::size_t i = 0; i < cases_.size(); ++i) {
    Result& result = results[cases_[i]["name"]] = {errors.at(i)};
    const std::string bytes = scratch.read(std::to_string(i) + ".result");
    result.numbers.resize(bytes.size() / sizeof(float));
    if (!bytes.empty()) std::memcpy(result.numbers.data(), bytes.data(), bytes.size());
  }
  return results;
}

}  // namespace shaderlab::test
