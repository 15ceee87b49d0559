#include "tests/gallery/gallery.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "shaderlab/package.h"
#include "tests/render/renderers.h"
#include "tests/support/outputs.h"

namespace shaderlab::test {
namespace {

constexpr std::string_view kRoot = "examples/";

/// The programs under `clients/` are examples of the libraries, and have tests of their own.
std::vector<std::string> exampleFiles(const std::string& extension) {
  std::vector<std::string> paths = filesIn("examples", extension);
  std::erase_if(paths, [](const std::string& path) { return path.starts_with("examples/clients/"); });
  return paths;
}

/// Mesa would otherwise spend most of the time optimising shaders that draw one picture.
const int kQuickDriverCompiles = setenv("GALLIVM_PERF", "nopt", 0);

}  // namespace

std::vector<std::string> exampleNames() {
  std::vector<std::string> names = exampleFiles(".json");
  for (std::string& name : names) name = name.substr(kRoot.size(), name.rfind('.') - kRoot.size());
  return names;
}

std::vector<std::string> exampleSources() {
  std::vector<std::string> paths = exampleFiles(".shader");
  for (const char* extension : {".compute", ".shadergraph"})
    for (const std::string& path : exampleFiles(extension)) paths.push_back(path);
  return paths;
}

std::string folderOf(const std::string& name) { return std::string(kRoot) + name.substr(0, name.rfind('/')); }

assets::Node sceneOf(const std::string& name, const std::vector<std::string>& changes) {
  nlohmann::json scene = assets::Node::parse(readFile(std::string(kRoot) + name + ".json")).json();
  scene["size"] = {kPictureSize, kPictureSize};
  scene["antialias"] = false;
  for (const std::string& change : changes) {
    const std::size_t equals = change.find('=');
    scene[nlohmann::json::json_pointer("/" + change.substr(0, equals))] =
        assets::Node::parse(change.substr(equals + 1)).json();
  }
  return assets::Node(std::move(scene));
}

const Image& pictureOf(const std::string& name, const std::vector<std::string>& changes) {
  static std::map<std::pair<std::string, std::vector<std::string>>, Image> pictures;
  if (!pictures.contains({name, changes})) {
    player().draw({sceneOf(name, changes), folderOf(name)}, [&](const Image& target, ColorSpace) {
      pictures[{name, changes}] = target;
    });
  }
  return pictures.at({name, changes});
}

assets::ScenePlayer& player(Target target) {
  static std::array<assets::ScenePlayer*, kTargetCount> players = {};
  assets::ScenePlayer*& player = players.at(static_cast<std::size_t>(target));
  if (!player)
    player = new assets::ScenePlayer({.targets = {target}}, expectClean, [=] { return rendererFor(target); });
  return *player;
}

void expectClean(const Diagnostics& diagnostics) {
  for (const Diagnostic& found : diagnostics) {
    const bool isPassedOver = found.kind == DiagnosticKind::Requirements || found.kind == DiagnosticKind::Unavailable;
    EXPECT_TRUE(isPassedOver && found.severity != Severity::Error) << found.location.file << ':' << listed({found});
  }
}

double shareDiffering(const Image& a, const Image& b, float tolerance) {
  std::size_t count = 0;
  for (std::uint32_t i = 0; i < a.width * a.height; ++i) {
    const Vec4 first = a.at(i % a.width, i / a.width), second = b.at(i % a.width, i / a.width);
    count += !std::equal(first.begin(), first.begin() + 3, second.begin(),
                         [&](float x, float y) { return std::abs(x - y) <= tolerance; });
  }
  return static_cast<double>(count) / (a.width * a.height);
}

std::string testNameOf(std::string path) {
  std::replace_if(
      path.begin(), path.end(), [](char letter) { return letter == '/' || letter == '.'; }, '_');
  return path;
}

}  // namespace shaderlab::test
