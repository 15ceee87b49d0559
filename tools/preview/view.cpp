#include "tools/preview/view.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "compiler/project/paths.h"
#include "tools/cli/render/shorthand.h"

namespace shaderlab::preview {
namespace {

using assets::Node;
using Json = nlohmann::json;

constexpr std::int32_t kLargestSide = 4096;

/// The last is no mesh: the shader is an image effect on a sample scene.
const std::initializer_list<std::string_view> kMeshes = {"sphere", "cube", "torus", "plane", "quad", "screen"};
enum class Lights : std::uint8_t { Sun, SunAndPoints, Spot, None };

Json lightsOf(const Setup& setup) {
  const auto round = [&](float degrees, float radius, float height) {
    const float angle = (setup.lightAngle + degrees) * std::numbers::pi_v<float> / 180;
    return Vec3{-radius * std::sin(angle), height, -radius * std::cos(angle)};
  };
  const Json sun = {{"position", round(42, 1.5F, 1.7F)}};
  switch (static_cast<Lights>(setup.lights)) {
    case Lights::Sun: return Json::array({sun});
    case Lights::SunAndPoints:
      return {sun,
              {{"type", "point"}, {"position", round(-70, 1.3F, 0.4F)}, {"color", "#ff8030"}, {"range", 5}},
              {{"type", "point"}, {"position", round(130, 1.3F, 0.2F)}, {"color", "#3080ff"}, {"range", 5}}};
    case Lights::Spot: return Json::array({{{"type", "spot"}, {"position", round(42, 1.5F, 1.7F)}, {"intensity", 2}}});
    default: return Json::array();
  }
}

}  // namespace

View readView(const Node& node, std::size_t itemCount) {
  View view;
  view.item = node["item"].integer(0, 0, INT32_MAX);
  if (view.item >= itemCount) throw Error("there is no such item");
  view.size = {node["width"].integer(512, 1, kLargestSide), node["height"].integer(512, 1, kLargestSide)};
  view.mesh = node["mesh"].word(kMeshes);
  view.lights = node["lights"].word({"sun", "points", "spot", "none"});
  view.lightAngle = node["lightAngle"].number();
  view.background = node["background"].vec4({0.2F, 0.22F, 0.26F, 1});
  view.skybox = node["skybox"].boolean();
  view.ground = node["ground"].boolean();
  view.demoTextures = node["demoTextures"].boolean();
  for (const auto& [name, value] : node["values"].members()) {
    view.values[name] = value.isArray() ? Value(value.vec4())
                        : value.isObject()
                            ? Value(ImageChoice{static_cast<std::size_t>(value["image"].integer(0, 0, INT32_MAX))})
                            : Value(value.number());
  }
  for (const auto& [name, value] : node["keywords"].members()) view.keywords[name] = value.boolean();
  view.camera = node["camera"].vec3({0, 0.75F, -2.2F});
  view.time = node["time"].number();
  return view;
}

std::vector<std::string> imagesFor(const std::string& path) {
  std::vector<std::string> images;
  for (const char* name :
       {"checker", "normal", "height", "mask", "noise", "dots", "ramp", "matcap", "layers", "volume", "environment"})
    images.push_back(std::string("pattern:") + name);
  const auto patterns = static_cast<std::ptrdiff_t>(images.size());
  const std::string folder = parentOf(path);
  for (const FileSystem::Entry& entry :
       path.starts_with("builtin:") ? std::vector<FileSystem::Entry>() : diskFiles()->list(folder)) {
    for (const char* extension : {".png", ".jpg", ".jpeg", ".tga", ".psd", ".tif", ".exr", ".hdr"}) {
      if (!entry.isFolder && hasExtension(entry.name, extension)) images.push_back(childOf(folder, entry.name));
    }
  }
  std::sort(images.begin() + patterns, images.end());
  return images;
}

assets::SceneFile sceneOf(const Setup& setup, const std::string& path) {
  const std::string mesh(kMeshes.begin()[setup.mesh]);
  const bool isEffect = mesh == "screen" || hasExtension(path, ".compute");
  Json scene =
      cli::sceneFor(path, isEffect ? cli::SceneFlags{.blit = "scene"} : cli::SceneFlags{.mesh = mesh}).scene.json();
  scene.merge_patch({{"size", setup.size},
                     {"lights", lightsOf(setup)},
                     {"background", setup.background},
                     {"skybox", setup.skybox},
                     {"ground", setup.ground || isEffect},
                     {"demoTextures", setup.demoTextures}});
  for (const auto& [name, value] : setup.values) {
    Json& set = scene["set"][name];
    if (const auto* number = std::get_if<float>(&value)) set = *number;
    if (const auto* vector = std::get_if<Vec4>(&value)) set = *vector;
    if (const auto* choice = std::get_if<ImageChoice>(&value)) {
      const std::vector<std::string> images = imagesFor(path);
      if (choice->index >= images.size()) throw Error("there is no such image");
      set = images[choice->index];
    }
  }
  for (const auto& [keyword, isOn] : setup.keywords) scene["keywords"].push_back((isOn ? "" : "!") + keyword);
  return {Node(std::move(scene))};
}

Node cameraOf(const View& view) { return Node(Json{{"position", view.camera}}); }

}  // namespace shaderlab::preview
