// The shaders and materials on show: it draws them, and notices when their files change.
#pragma once

#include <chrono>
#include <set>

#include "shaderlab/assets/scene_player.h"
#include "tools/cli/watch.h"
#include "tools/preview/view.h"

namespace shaderlab::preview {

/// Thrown where an item has errors.
struct Failure {
  Diagnostics diagnostics;
};

struct Item {
  std::string path;
  std::string name;
  unsigned version = 0;  ///< Goes up when its picture may have changed.
  bool isThere = true;
  bool hasFailed = false;
  std::set<std::string> files;  ///< That it has been drawn from.
};

/// An item without its code.
struct Outline {
  std::string shaderPath;
  Options options;  ///< That its shader is compiled with.
  Shader shader;
  std::optional<MaterialDescription> material;
  Diagnostics warnings;
};

/// For one thread.
class Viewer {
 public:
  /// Throws `frame::NoDriver`.
  Viewer(std::string path, Target target, Options options);

  bool isFolder() const { return isFolder_; }
  /// An item keeps its index, also once its file has gone.
  const std::vector<Item>& items() const { return items_; }
  /// Looks for changes to files. In a large project, some calls do nothing.
  void update();

  /// Eight-bit sRGB.
  Image draw(const View& view);
  const Outline& outline(std::size_t item);

 private:
  void findItems();
  void forget();
  /// Turns what the work throws into a `Failure`, and notes the files that it reads.
  void attempt(Item& item, const std::function<void()>& work);

  std::string path_;
  bool isFolder_;
  std::shared_ptr<cli::WatchedFiles> watched_ = std::make_shared<cli::WatchedFiles>();
  std::chrono::steady_clock::time_point nextUpdate_;
  std::vector<Item> items_;
  Diagnostics reported_;
  assets::ScenePlayer player_;
  std::unique_ptr<assets::Playback> playback_;
  View drawn_;                                              ///< What `playback_` last drew.
  std::vector<std::shared_ptr<const LiveShader>> shaders_;  ///< Its shaders.
  std::unique_ptr<Outline> outline_;
  std::size_t outlined_ = 0;
};

}  // namespace shaderlab::preview
