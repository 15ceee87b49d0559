// The shaders, materials, textures and meshes of one scene, each loaded once.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "shaderlab/assets/scene_loader.h"
#include "shaderlab/skinning.h"

namespace shaderlab::assets {

/// The members of any object in a scene that describes a material.
inline constexpr std::array<std::string_view, 4> kMaterialKeys = {"shader", "set", "keywords", "queue"};

class SceneAssets {
 public:
  SceneAssets(SceneLoader& loader, const SceneFile& file);
  SceneAssets(const SceneAssets&) = delete;
  SceneAssets& operator=(const SceneAssets&) = delete;

  /// That of the first of the scene's shaders to be loaded, whose project may choose it.
  ColorSpace colorSpace();
  bool gammaLightIntensity() const { return gammaLightIntensity_.value_or(false); }
  /// The one that the scene names. Or else URP, if some shader is written for it and none needs the built-in one.
  RenderPipeline pipeline() const { return pipeline_; }
  /// Loads the shader of a node that `material` will be given.
  void preload(const Node& node);
  std::shared_ptr<Material> ownMaterial(const std::string& name);
  /// From the members `kMaterialKeys`, and then the scene's own `set` and `keywords`.
  std::shared_ptr<Material> material(const Node& node);
  /// Sets each member of `values`.
  void set(Material& material, const Node& values);

  /// `property` decides the shape and colour space where the node does not; it may be null.
  Texture texture(const Node& node, const Property* property = nullptr);
  /// The same, blurred as a reflection probe is.
  Texture reflection(const Node& node);
  Texture upload(const Image& image);
  /// Releases it with the rest.
  Texture own(const Texture& texture) { return owned_.textures.emplace_back(texture); }
  /// Owns a texture or buffer, and makes it known as `@name`.
  void name(const std::string& name, const Texture& texture);
  Texture named(const Node& name) const;

  struct LoadedMesh {
    std::string name;  ///< Of its material in the file.
    std::shared_ptr<const Mesh> mesh;
    std::function<Pose(float seconds)> poseAt;  ///< Empty where it never moves.
    Texture morphs;
  };
  struct Part : LoadedMesh {
    Node material;  ///< What to give `material`.
  };
  /// An object's mesh, split by its materials unless the object has one for all.
  std::vector<Part> parts(const Node& object);

  /// The path of a file that the scene names, which is now a dependency.
  std::string use(const std::string& path);
  void report(const Diagnostics& diagnostics) const { loader_.onDiagnostics()(diagnostics); }
  void warn(const std::string& file, std::string message) const;
  const Options& options() const { return loader_.options(); }

 private:
  /// A member with a destructor of its own, which also runs where loading fails half-way.
  struct OwnedTextures {
    ~OwnedTextures() {
      for (const Texture& texture : textures) loader.release(texture);
    }
    SceneLoader& loader;
    std::vector<Texture> textures;
  };

  /// A shader that is `isShared` may come from an earlier scene.
  std::shared_ptr<const LoadedShader> shader(const std::string& path, bool isShared = false);
  Image image(const Node& node, const Property* property);
  RenderPipeline choosePipeline() const;
  Material loadUnityMaterial(const std::string& path);
  /// With the textures that a Shader Graph names.
  Material loadDefaults(const std::string& path, const std::shared_ptr<const LoadedShader>& loaded);
  using NamedMeshes = std::vector<LoadedMesh>;
  const NamedMeshes& meshes(const Node& node, bool byMaterial);
  void setValue(Material& material, const std::string& name, const Node& value);
  std::string resolve(const Node& path) const;

  SceneLoader& loader_;
  Node scene_;
  std::string folder_;

  std::optional<ColorSpace> colorSpace_;
  std::optional<bool> gammaLightIntensity_;
  RenderPipeline pipeline_ = RenderPipeline::BuiltIn;
  std::map<std::string, std::shared_ptr<const LiveShader>> shaders_;
  std::map<std::pair<std::string, bool>, NamedMeshes> meshes_;
  std::set<std::string> unmatched_;  ///< The names of meshes' materials that have been warned of.
  std::map<std::string, Texture> named_;
  OwnedTextures owned_{loader_};
  std::map<std::string, Material> unityMaterials_;
};

}  // namespace shaderlab::assets
