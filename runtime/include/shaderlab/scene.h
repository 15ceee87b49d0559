// What to draw, as plain data that names no graphics API.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shaderlab/context.h"
#include "shaderlab/material.h"
#include "shaderlab/mesh.h"

namespace shaderlab {

struct Instance {
  Mat4 transform = kIdentity;
  Values values;  ///< They come before the material's.
};

struct Model {
  std::shared_ptr<const Mesh> mesh;  ///< For a `SceneRenderer`, which uploads it. A `FramePlanner` reads `range`.
  std::shared_ptr<const Material> material;
  std::vector<Instance> instances{1};
  bool instancing = false;  ///< Draws the instances together where a pass can.
  bool castsShadows = true;
  bool receivesShadows = true;
  std::optional<Texture> lightmap;
  Vec4 lightmapTiling = {1, 1, 0, 0};  ///< And its offset.
  MeshRange range;
  /// In place of the mesh's, as when vertices move. It is then sorted by their centre, and else by its origin.
  std::optional<Bounds> bounds;
  bool isCulled = true;  ///< False draws it wherever its bounds are.
};

struct ShadowSettings {
  std::uint32_t mapSize = 1024;  ///< Of a spot light's map or a cascade. A point light's faces have half.
  std::uint32_t cascades = 1;    ///< The most that a directional light has: 1, 2 or 4.
  float distance = 0;            ///< How far from the camera a directional light's shadow reaches; 0 for all the way.
};

enum class RenderPipeline : std::uint8_t { BuiltIn, Universal };

struct Scene {
  ColorSpace colorSpace = ColorSpace::Linear;  ///< These two must be what every material was built for.
  Conventions conventions;
  bool gammaLightIntensity = false;  ///< As in `Shader`.
  /// URP's is its forward renderer, which takes all the lights for each pixel, and has no `deferredLighting`.
  RenderPipeline pipeline = RenderPipeline::BuiltIn;
  bool opaqueTexture = true;  ///< Whether URP copies the picture to `_CameraOpaqueTexture` before transparent models.

  Camera camera;
  std::optional<Camera> previousCamera;
  float time = 0;
  float deltaTime = 1.0F / 60;
  std::uint32_t samples = 1;  ///< 1 or 4 for each pixel. A deferred scene has 1, as has one with a logical `BlendOp`.
  Vec4 background = {0, 0, 0, 1};
  Fog fog;
  Ambient ambient;
  std::function<Texture()> reflection;  ///< Gives the cube, if some pass reads it.
  /// The first directional light is the main one. The renderer makes and fits the map of each `shadow`.
  std::vector<Light> lights;
  std::vector<Light> vertexLights;
  /// How many of `lights` shade a model's pixels, with the main one. Dimmer ones shade vertices or join the ambient.
  std::uint32_t pixelLightCount = UINT32_MAX;
  ShadowSettings shadows;
  std::vector<Model> models;
  Values globals;

  std::shared_ptr<const Material> skybox;
  /// Makes the scene deferred: its first pass adds each light, and one named `Reflections` runs once.
  std::shared_ptr<const Material> deferredLighting;
  /// Its first pass draws a directional light's shadow as the camera sees it, for `deferredLighting` to read.
  std::shared_ptr<const Material> screenShadows;
  /// Gives a replacement by RenderType that draws `_CameraDepthNormalsTexture`, if some pass reads that.
  std::function<std::shared_ptr<const Material>()> depthNormals;
  /// Draws each model with the SubShader that has the model's value of `replacementTag`; with no tag, the first.
  std::shared_ptr<const Material> replacement;
  std::string replacementTag;
};

/// Whether a forward camera draws the pass, going by its LightMode.
bool isForwardPass(const LoadedPass& pass);
/// The same for a camera of URP's.
bool isUrpPass(const LoadedPass& pass);

}  // namespace shaderlab
