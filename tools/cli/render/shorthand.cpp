#include "tools/cli/render/shorthand.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "compiler/support/real_number.h"
#include "runtime/ascii.h"
#include "runtime/package/disk.h"
#include "shaderlab/assets/meshes.h"

namespace shaderlab::cli {
namespace {

using assets::Node;
using assets::SettingError;
using Json = nlohmann::json;

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.emplace_back(trimmed(text.substr(0, end)));
  }
  return parts;
}

/// Flags name files from the working folder, wherever the scene is.
std::string fromWorkingFolder(const std::string& path) {
  if (path.starts_with('@') || path.starts_with("pattern:")) return path;
  return disk::absolute(path);
}

/// A number, a list of them, a boolean, or else the text.
Json plainValue(std::string_view text) {
  if (text.starts_with('(') && text.ends_with(')')) text = text.substr(1, text.size() - 2);
  if (text == "true" || text == "false") return text == "true";
  const std::optional<std::vector<double>> numbers = parseNumbers(text);
  if (!numbers) return text;
  return numbers->size() == 1 ? Json(numbers->front()) : Json(*numbers);
}

/// `FILE`, with settings after commas.
Json imageValue(std::string text) {
  Json image = Json::object();
  for (std::size_t comma = text.rfind(','); comma != std::string::npos; comma = text.rfind(',')) {
    const std::string word = text.substr(comma + 1);
    if (word == "repeat" || word == "clamp" || word == "mirror" || word == "mirroronce") {
      image["wrap"] = word;
    } else if (word == "point" || word == "bilinear" || word == "trilinear") {
      image["filter"] = word;
    } else if (word == "srgb" || word == "linear") {
      image["srgb"] = word == "srgb";
    } else if (word == "nomipmaps") {
      image["mipmaps"] = false;
    } else if (word == "cube") {
      image["cube"] = true;
    } else {
      break;  // The comma is part of the file's name.
    }
    text.resize(comma);
  }
  image["image"] = fromWorkingFolder(text);
  return image;
}

Json valueOf(const std::string& text) {
  if (text.starts_with('{')) return Node::parse(text).json();
  Json value = plainValue(text);
  return value.is_string() && !text.starts_with('#') ? imageValue(text) : value;
}

/// `FIRST:key=value:key=value`, where any part may be left out.
Json settingsOf(const std::string& text, const char* firstKey) {
  Json settings = Json::object();
  for (const std::string& part : split(text, ':')) {
    const std::size_t equals = part.find('=');
    settings[equals == std::string::npos ? firstKey : part.substr(0, equals)] = plainValue(part.substr(equals + 1));
  }
  return settings;
}

Json defaultScene(const std::string& shader, const SceneFlags& flags) {
  if (lowerCase(shader).ends_with(".compute") || !flags.blit.empty()) {
    Json scene = flags.blit != "scene"
                     ? Json::object()
                     : Json::parse(R"({"ground": true, "camera": {"position": [0, 1.2, -3.6]}, "objects": [
        {"position": [-0.45, 0, 0], "set": {"_MainTex": "pattern:checker", "_Color": [1, 1, 1]}},
        {"mesh": "cube", "position": [0.7, -0.15, 0.6], "rotation": [0, 30, 0], "scale": 0.7,
         "set": {"_Color": "#e08040"}}]})");
    scene["effects"][0]["shader"] = shader;
    if (flags.blit != "scene" && !flags.blit.empty()) scene["image"] = imageValue(flags.blit);
    return scene;
  }
  Json scene;
  Json& object = scene["objects"][0];
  // A mesh by itself is drawn with its own materials.
  const bool isMesh = assets::isMeshFile(shader);
  if (!flags.mesh.empty()) object["mesh"] = flags.mesh;
  object[isMesh ? "mesh" : "shader"] = shader;
  if (flags.mesh == "quad") {
    // The quad is exactly as high as the picture, so a square picture's coordinates are its UVs.
    scene["camera"] = {{"position", {0, 0, -2}}, {"fov", 28.072486935852957}};
  } else if (flags.mesh == "cube") {
    object["rotation"] = {0, 35, 0};
    scene["camera"]["position"] = {0, 1.5, -2.7};
  } else if (flags.mesh == "plane" || flags.mesh == "torus") {
    scene["camera"]["position"] = {0, 1.4, -1.7};
  } else if (isMesh || (!flags.mesh.empty() && flags.mesh != "sphere")) {
    object["fit"] = true;
    object["rotation"] = {0, 200, 0};  // Models face +z.
  }
  return scene;
}

Json changesFor(const SceneFlags& flags) {
  Json changes = Json::object();
  if (!flags.size.empty()) changes["size"] = parseNumbers(flags.size, 'x').value_or(std::vector<double>());
  if (!flags.fog.empty()) changes["fog"] = settingsOf(flags.fog, "mode");
  if (!flags.camera.empty()) changes["camera"] = settingsOf(flags.camera, "position");
  if (!flags.environment.empty()) changes["environment"] = imageValue(flags.environment);
  for (const auto& [key, text] : {std::pair{"background", flags.background},
                                  {"time", flags.time},
                                  {"frames", flags.frames},
                                  {"fps", flags.fps}}) {
    if (!text.empty()) changes[key] = plainValue(text);
  }
  for (const auto& [key, isSet] : {std::pair{"demoTextures", flags.demoTextures},
                                   {"ground", flags.ground},
                                   {"skybox", flags.skybox},
                                   {"deferred", flags.deferred}}) {
    if (isSet) changes[key] = true;
  }
  if (flags.noAntialias) changes["antialias"] = false;
  for (const std::string& light : flags.lights) changes["lights"].push_back(settingsOf(light, "type"));
  for (const std::string& assignment : flags.values) {
    const std::size_t equals = assignment.find('=');
    const std::string name = assignment.substr(0, equals);
    try {
      changes["set"][name] = valueOf(assignment.substr(equals + 1));
    } catch (const Error& error) {
      throw SettingError("set." + name, std::string("is not JSON: ") + error.what());
    }
  }
  return changes;
}

}  // namespace

std::optional<std::vector<double>> parseNumbers(std::string_view text, char separator) {
  std::vector<double> numbers;
  for (const std::string& part : split(text, separator)) {
    double& number = numbers.emplace_back();
    if (part.empty() || readReal(part, number) != part.size() || !std::isfinite(number)) return std::nullopt;
  }
  return numbers;
}

bool isFromFlags(const std::string& place, const SceneFlags& flags) {
  Json changes;
  try {
    changes = changesFor(flags);
  } catch (const SettingError&) {
    return true;
  }
  // Objects are merged with the scene's member by member, and anything else replaces the scene's whole.
  const Json* given = &changes;
  for (const std::string& key : split(place.substr(0, place.find('[')), '.')) {
    if (!given->is_object()) break;
    if (!given->contains(key)) return false;
    given = &given->at(key);
  }
  return true;
}

assets::SceneFile sceneFor(const std::string& path, const SceneFlags& flags) {
  const bool isScene = lowerCase(path).ends_with(".json");
  const assets::SceneFile file =
      isScene ? assets::readSceneFile(path) : assets::SceneFile{Node(defaultScene(path, flags))};
  if (isScene && !(flags.mesh.empty() && flags.blit.empty()))
    throw Error("`--mesh` and `--blit` are for a shader; a scene names its own");

  Json scene = file.scene.json();
  scene.merge_patch(changesFor(flags));
  return {Node(std::move(scene)), file.folder};
}

}  // namespace shaderlab::cli
