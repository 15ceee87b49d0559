// From the camera, lights and objects of a scene file to the runtime's scene.
#pragma once

#include <map>
#include <vector>

#include "assets/scene/scene_assets.h"

namespace shaderlab::assets {

class SceneBuilder {
 public:
  SceneBuilder(SceneAssets& assets, const Node& scene);

  /// The scene at a time, `delta` seconds after the frame before.
  void setCamera(const Node& camera) { camera_ = camera; }
  const Scene& at(float time, float delta);

 private:
  struct Motion {
    Vec3 position, rotation, scale, velocity, spin;
    Mat4 at(float time) const;
  };
  /// An instance is placed within its object, and its mesh within that.
  struct Placement {
    std::size_t model, instance;
    Motion object, own;
    Mat4 mesh;
  };

  void addObject(const Node& node);
  void addPart(const Node& object, const SceneAssets::Part& part, const Mat4& fit);
  void addLight(const Node& node);
  void stageSurroundings(const Node& scene);
  Camera cameraAt(float time) const;

  SceneAssets& assets_;
  Node camera_;
  Scene scene_;
  std::vector<Placement> placements_;
  std::map<std::size_t, SceneAssets::LoadedMesh> animated_;  ///< By model.
};

}  // namespace shaderlab::assets
