// What the page has chosen. It holds numbers and words from fixed lists, and never a path.
#pragma once

#include <map>
#include <variant>

#include "shaderlab/assets/scene_loader.h"

namespace shaderlab::preview {

/// An index into `imagesFor`.
struct ImageChoice {
  std::size_t index = 0;
  bool operator==(const ImageChoice&) const = default;
};

using Value = std::variant<float, Vec4, ImageChoice>;

/// The choices that the scene must be loaded again for.
struct Setup {
  std::size_t item = 0;
  std::array<std::int32_t, 2> size = {};
  std::size_t mesh = 0;
  std::size_t lights = 0;
  float lightAngle = 0;  ///< In degrees, round the object.
  Vec4 background = {};
  bool skybox = false;
  bool ground = false;
  bool demoTextures = false;
  std::map<std::string, Value> values;
  std::map<std::string, bool> keywords;
  bool operator==(const Setup&) const = default;
};

struct View : Setup {
  Vec3 camera = {};
  float time = 0;
};

/// Throws an `Error` for anything else.
View readView(const assets::Node& node, std::size_t itemCount);

/// The generated patterns, and then the image files in the item's folder.
std::vector<std::string> imagesFor(const std::string& path);

assets::SceneFile sceneOf(const Setup& setup, const std::string& path);
assets::Node cameraOf(const View& view);

}  // namespace shaderlab::preview
