// Unity's built-in uniforms and keywords, computed from an engine's own camera, lights and objects.
// Positions and directions are in the engine's world. Colours are as Unity's inspector shows them, in sRGB.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "shaderlab/shader.h"
#include "shaderlab/values.h"

namespace shaderlab {

class LoadedShader;

struct Camera {
  Vec3 position = {};
  Vec3 forward = {0, 0, 1};
  Vec3 up = {0, 1, 0};
  float fieldOfView = 60;      ///< Vertical, in degrees.
  float orthographicSize = 0;  ///< Half the height; 0 for perspective.
  float nearClip = 0.3F;
  float farClip = 1000;
  /// In place of the one that the above and the viewport give, as for a view off centre. It is in OpenGL's convention.
  std::optional<Mat4> projection;
};

struct Viewport {
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  /// The picture will be sampled, so its row 0 must be its bottom, as every texture's is.
  bool isTexture = false;
};

enum class LightType : std::uint8_t { Directional, Point, Spot };

struct Shadow {
  /// A depth texture, or a depth cube for a point light, sampled with the comparison of `Context::shadowComparison`.
  Texture map;
  float strength = 1;
  float bias = 1;        ///< Along the light, in texels of the map.
  float normalBias = 1;  ///< Along the caster's normal, in texels.
  bool soft = true;
  Vec3 center = {};  ///< A directional light's map covers this sphere.
  float radius = 10;
  /// Or, within that sphere's depth, each of these does: a centre and a radius, the nearest first. Several have a
  /// quarter of the map each, in rows from texel (0, 0).
  std::array<Vec4, 4> cascades = {};
  std::uint32_t cascadeCount = 0;
  float distance = 0;  ///< From the camera, where the shadow has faded out; 0 for never.
};

/// A square part of a shadow map, in texels from the start of its row 0.
struct ShadowTile {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  std::uint32_t size = 0;
};

struct Light {
  LightType type = LightType::Directional;
  Vec3 position = {};
  Vec3 direction = {0, -1, 0};  ///< The way that the light travels.
  Vec3 color = {1, 1, 1};
  float intensity = 1;
  float range = 10;
  float spotAngle = 30;  ///< The whole cone, in degrees.
  std::optional<Texture> cookie;
  float cookieSize = 10;  ///< Of a directional light's.
  std::optional<Shadow> shadow;
};

enum class FogMode : std::uint8_t { Off, Linear, Exp, Exp2 };

struct Fog {
  FogMode mode = FogMode::Off;
  Vec3 color = {0.5F, 0.5F, 0.5F};
  float density = 0.01F;
  float start = 0;
  float end = 300;
};

struct Ambient {
  Vec3 sky = {0.212F, 0.227F, 0.259F};
  Vec3 equator = {0.114F, 0.125F, 0.133F};
  Vec3 ground = {0.047F, 0.043F, 0.035F};
};

/// The three colours that light a matt surface most nearly as a cube of linear colours does.
Ambient ambientOf(const Image& cube);

/// One thing to draw. Its values come before its material's, like Unity's MaterialPropertyBlock.
struct Object {
  Values values;
  bool isMirrored = false;
};

/// Everything that a draw reads besides its material and objects. Once each setter has run, none allocates.
class Context {
 public:
  static constexpr std::size_t kMostUrpObjectLights = 8;

  /// Serves every shader with this one's target, conventions and project settings.
  explicit Context(const LoadedShader& shader);
  /// `gammaLightIntensity` is as in `Shader`.
  Context(const BuiltTarget& target, ColorSpace colorSpace, bool gammaLightIntensity = false);

  void setTime(float seconds, float delta = 1.0F / 60);
  void setFog(const Fog& fog);
  void setAmbient(const Ambient& ambient);
  /// A cube whose mipmaps grow blurrier, sampled by Unity's left-handed directions.
  void setReflection(const Texture& cube);
  /// `previous` is the last frame's camera, for motion.
  void setCamera(const Camera& camera, const Viewport& viewport, const Camera* previous = nullptr);

  /// The light of a ForwardBase or ForwardAdd pass, with its keywords.
  void setLight(const Light& light, bool receiveShadows = true);
  /// The same for a deferred lighting pass, which reads a directional light's shadow from a picture of the screen.
  void setDeferredLight(const Light& light);
  /// Up to four point lights that ForwardBase passes add for each vertex.
  void setVertexLights(std::span<const Light> lights);
  /// Up to eight lights for Vertex and fixed-function passes. Set the camera first.
  void setLegacyLights(std::span<const Light> lights);
  /// All the lights of a URP pass, with their keywords: a directional one, and up to 32 more. An object takes the first
  /// eight of those, unless `chooseUrpLights` says otherwise. Their shadows must all name one flat, square map.
  void setUrpLights(const Light& main, std::span<const Light> additional, bool receiveShadows = true);
  /// Gives the next objects up to eight of those additional lights, by their places in the list.
  void chooseUrpLights(std::span<const std::uint32_t> places);
  /// For the next objects; null for those that probes light.
  void setLightmap(const Texture* lightmap, const Vec4& tilingAndOffset = {1, 1, 0, 0});
  void setInstancing(bool enabled);

  /// Replaces the view with a light's, to draw ShadowCaster passes into a face or cascade of its shadow map.
  void setShadowView(const Light& light, std::uint32_t face = 0);
  /// The same for one of URP's additional lights. Gives the part of their map to draw into; nothing where the light
  /// has no such face, or the map's 32 tiles are taken.
  std::optional<ShadowTile> setUrpShadowView(std::span<const Light> additional, std::size_t light,
                                             std::uint32_t face = 0);
  /// Keeps the camera's view, to draw ShadowCaster passes into `_CameraDepthTexture`.
  void setDepthView();
  /// Replaces the view with one that a quad from (0, 0) to (1, 1) fills, as `Graphics.Blit` does.
  void setBlitView(const Viewport& viewport);

  void place(Object& object, const Mat4& objectToWorld) const;

  /// Converts an sRGB colour to the package's colour space.
  Vec4 color(const Vec3& srgb, float intensity = 1) const;
  float farDepth() const { return target_.conventions.reversedZ ? 0 : 1; }
  /// True for a lit point, with its depth on the left.
  Comparison shadowComparison() const {
    return target_.conventions.reversedZ ? Comparison::GEqual : Comparison::LEqual;
  }
  const Conventions& conventions() const { return target_.conventions; }
  ColorSpace colorSpace() const { return colorSpace_; }
  /// Whether the view reverses the winding of triangles.
  bool isMirrored() const { return isMirrored_; }

  /// The built-in values, and the place for an engine's own global values and keywords.
  Values globals;

 private:
  /// Both in OpenGL's convention, from Unity's world.
  void setView(const Mat4& view, const Mat4& projection, bool isTexture);
  Mat4 deviceProjection(const Mat4& projection, bool isTexture) const;
  Vec4 colorOf(const Light& light) const;
  void setLightPosition(const Light& light);
  void setShadowReceiving(const Light& light);
  void setUrpDefaults();
  void setUrpMainLight(const Light& light, bool isShadowed);
  /// Returns whether any of the shadows is soft.
  bool setUrpAtlas(std::span<const Light> lights);
  void setUrpCaster(const Light& light, float texel);

  BuiltTarget target_;
  ColorSpace colorSpace_;
  bool gammaLightIntensity_;
  Mat4 view_ = kIdentity;
  bool isMirrored_ = false;
};

}  // namespace shaderlab
