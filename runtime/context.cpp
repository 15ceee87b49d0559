// The built-in values of time, fog, cameras and objects.

#include "shaderlab/context.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "runtime/name_literal.h"
#include "runtime/unity_space.h"
#include "shaderlab/loaded_shader.h"

namespace shaderlab {
namespace {

glm::mat4 frameOf(const Conventions& conventions, const Camera& camera) {
  return frameAt(inUnity(conventions, camera.position), inUnity(conventions, camera.forward),
                 inUnity(conventions, camera.up));
}

glm::mat4 projectionOf(const Camera& camera, float aspect) {
  if (camera.projection) return toGlm(*camera.projection);
  const float size = camera.orthographicSize;
  if (size > 0) return glm::orthoRH_NO(-size * aspect, size * aspect, -size, size, camera.nearClip, camera.farClip);
  return glm::perspectiveRH_NO(glm::radians(camera.fieldOfView), aspect, camera.nearClip, camera.farClip);
}

/// Left, right, bottom, top, near and far, facing in.
std::array<Vec4, 6> clipPlanes(const glm::mat4& viewProjection) {
  const glm::mat4 rows = glm::transpose(viewProjection);
  std::array<Vec4, 6> planes;
  for (int i = 0; i < 6; ++i) {
    const glm::vec4 plane = rows[3] + (i % 2 == 0 ? 1.0F : -1.0F) * rows[i / 2];
    planes[i] = plain(plane / glm::length(glm::vec3(plane)));
  }
  return planes;
}

}  // namespace

Context::Context(const LoadedShader& shader)
    : Context(shader.target(), shader.shader().colorSpace, shader.shader().gammaLightIntensity) {}

Context::Context(const BuiltTarget& target, ColorSpace colorSpace, bool gammaLightIntensity)
    : target_(target), colorSpace_(colorSpace), gammaLightIntensity_(gammaLightIntensity) {
  setTime(0);
  setFog({});
  setAmbient({});
  setReflection({.builtin = BuiltinTexture::Black});
  setLightmap(nullptr);
  setLight({.intensity = 0});
  setUrpDefaults();

  // What Unity gives where nothing fades, occludes, clips or tints.
  globals.setVector("unity_LODFade"_name, {1, 1, 0, 0});
  globals.setVector("unity_ProbesOcclusion"_name, {1, 1, 1, 1});
  globals.setVector("unity_OcclusionMaskSelector"_name, {1, 0, 0, 0});
  globals.setVector("_ClipRect"_name, {-32767, -32767, 32767, 32767});
  globals.setVector("_RendererColor"_name, {1, 1, 1, 1});
  globals.setVector("_Flip"_name, {1, 1, 1, 1});
  globals.setFloat("unity_GUIZTestMode"_name, static_cast<float>(Comparison::LEqual));
  globals.setTexture("unity_ShadowMask"_name, {.builtin = BuiltinTexture::White});
  globals.setTexture("unity_DitherMask"_name, {.builtin = BuiltinTexture::DitherMask});
  globals.setTexture("_DitherMaskLOD"_name, {.builtin = BuiltinTexture::DitherLevels});
  globals.setTexture("unity_NHxRoughness"_name, {.builtin = BuiltinTexture::Highlight});
  globals.setTexture("_LightTextureB0"_name, {.builtin = BuiltinTexture::Falloff});
}

Vec4 Context::color(const Vec3& srgb, float intensity) const {
  Vec4 result = {0, 0, 0, intensity};
  for (std::size_t i = 0; i < 3; ++i)
    result[i] = (colorSpace_ == ColorSpace::Linear ? srgbToLinear(srgb[i]) : srgb[i]) * intensity;
  return result;
}

Vec4 Context::colorOf(const Light& light) const {
  if (!gammaLightIntensity_) return color(light.color, light.intensity);
  Vec4 result = color(plain(toGlm(light.color) * light.intensity));
  result[3] = light.intensity;
  return result;
}

void Context::setTime(float seconds, float delta) {
  const glm::vec4 phases = seconds * glm::vec4(0.125F, 0.25F, 0.5F, 1);
  globals.setVector("_Time"_name, {seconds / 20, seconds, seconds * 2, seconds * 3});
  globals.setVector("_SinTime"_name, plain(glm::sin(phases)));
  globals.setVector("_CosTime"_name, plain(glm::cos(phases)));
  globals.setVector("_TimeParameters"_name, {seconds, std::sin(seconds), std::cos(seconds), 0});
  const float last = seconds - delta;
  globals.setVector("_LastTimeParameters"_name, {last, std::sin(last), std::cos(last), 0});
  globals.setVector("unity_DeltaTime"_name, {delta, 1 / delta, delta, 1 / delta});
}

void Context::setFog(const Fog& fog) {
  constexpr float kLn2 = std::numbers::ln2_v<float>;
  const float depth = std::max(fog.end - fog.start, 1e-4F);
  const Vec4 parameters = {fog.density / std::sqrt(kLn2), fog.density / kLn2, -1 / depth, fog.end / depth};
  globals.setVector("unity_FogColor"_name, color(fog.color));
  globals.setVector("unity_FogParams"_name, fog.mode == FogMode::Off ? Vec4{0, 0, 0, 1} : parameters);
  globals.setKeyword("FOG_LINEAR"_name, fog.mode == FogMode::Linear);
  globals.setKeyword("FOG_EXP"_name, fog.mode == FogMode::Exp);
  globals.setKeyword("FOG_EXP2"_name, fog.mode == FogMode::Exp2);
}

Mat4 Context::deviceProjection(const Mat4& projection, bool isTexture) const {
  const Conventions& conventions = target_.conventions;
  const bool isGl = isOpenGl(target_.target);
  glm::mat4 device(1);
  if (isTexture && conventions.topLeftOrigin) device[1][1] = -1;
  if (conventions.reversedZ || !isGl) {
    device[2][2] = conventions.reversedZ ? -0.5F : 0.5F;
    device[3][2] = 0.5F;
  }
  return plain(device * toGlm(projection));
}

void Context::setView(const Mat4& view, const Mat4& projection, bool isTexture) {
  const glm::mat4 device = toGlm(deviceProjection(projection, isTexture));
  const glm::mat4 viewProjection = device * toGlm(view);
  view_ = view;
  // Unity's own views have a negative determinant.
  isMirrored_ = (glm::determinant(toGlm(view)) > 0) != (device[1][1] < 0);
  globals.setMatrix("unity_MatrixV"_name, view);
  globals.setMatrix("unity_MatrixInvV"_name, plain(glm::inverse(toGlm(view))));
  globals.setMatrix("glstate_matrix_projection"_name, plain(device));
  globals.setMatrix("unity_MatrixInvP"_name, plain(glm::inverse(device)));
  globals.setMatrix("unity_MatrixVP"_name, plain(viewProjection));
  globals.setMatrix("unity_MatrixInvVP"_name, plain(glm::inverse(viewProjection)));
}

void Context::setCamera(const Camera& camera, const Viewport& viewport, const Camera* previous) {
  const Conventions& conventions = target_.conventions;
  const auto width = static_cast<float>(viewport.width), height = static_cast<float>(viewport.height);
  const glm::mat4 frame = frameOf(conventions, camera), view = viewOf(frame),
                  projection = projectionOf(camera, width / height);
  setView(plain(view), plain(projection), viewport.isTexture);

  const auto viewProjectionOf = [&](const Camera& which) {
    const Mat4 device = deviceProjection(plain(projectionOf(which, width / height)), viewport.isTexture);
    return plain(toGlm(device) * viewOf(frameOf(conventions, which)));
  };
  const Mat4 now = viewProjectionOf(camera), before = viewProjectionOf(previous ? *previous : camera);
  for (const Name name : {"_NonJitteredVP"_name, "_NonJitteredViewProjMatrix"_name}) globals.setMatrix(name, now);
  for (const Name name : {"_PreviousVP"_name, "_PrevViewProjMatrix"_name}) globals.setMatrix(name, before);
  globals.setMatrix("unity_CameraToWorld"_name, plain(frame));
  globals.setMatrix("unity_WorldToCamera"_name, plain(glm::inverse(frame)));
  globals.setMatrix("unity_CameraProjection"_name, plain(projection));
  globals.setMatrix("unity_CameraInvProjection"_name, plain(glm::inverse(projection)));
  globals.setVectors("unity_CameraWorldClipPlanes"_name, clipPlanes(projection * view));
  globals.setVector("_WorldSpaceCameraPos"_name, plain(frame[3]));

  const float far = camera.farClip, ratio = far / camera.nearClip, size = camera.orthographicSize;
  const float x = conventions.reversedZ ? ratio - 1 : 1 - ratio, y = conventions.reversedZ ? 1 : ratio;
  const float flip = viewport.isTexture && conventions.topLeftOrigin ? -1 : 1;
  const Vec4 screen = {width, height, 1 + 1 / width, 1 + 1 / height};
  globals.setVector("_ProjectionParams"_name, {flip, camera.nearClip, far, 1 / far});
  globals.setVector("_ZBufferParams"_name, {x, y, x / far, y / far});
  globals.setVector("_ScreenParams"_name, screen);
  globals.setVector("_ScaledScreenParams"_name, screen);
  globals.setVector("_ScreenSize"_name, {width, height, 1 / width, 1 / height});
  globals.setVector("_ScaleBiasRt"_name, {flip, flip < 0 ? 1.0F : 0.0F, flip, 1});
  // Unity's perspective cameras have an orthographic size too, which shaders see. This is a new camera's.
  const float half = size > 0 ? size : 5;
  globals.setVector("unity_OrthoParams"_name, {half * width / height, half, 0, size > 0 ? 1.0F : 0.0F});
}

void Context::setBlitView(const Viewport& viewport) {
  setView(plain(mirrorZ()), plain(glm::orthoRH_NO(0.0F, 1.0F, 0.0F, 1.0F, -1.0F, 100.0F)), viewport.isTexture);
}

void Context::setInstancing(bool enabled) { globals.setKeyword("INSTANCING_ON"_name, enabled); }

void Context::place(Object& object, const Mat4& objectToWorld) const {
  const bool rightHanded = target_.conventions.rightHanded;
  const glm::mat4 toWorld = rightHanded ? mirrorZ() * toGlm(objectToWorld) : toGlm(objectToWorld);
  const bool isOdd = glm::determinant(glm::mat3(toWorld)) < 0;
  object.isMirrored = isOdd != rightHanded;
  object.values.setMatrix("unity_ObjectToWorld"_name, plain(toWorld));
  object.values.setMatrix("unity_WorldToObject"_name, plain(glm::inverse(toWorld)));
  object.values.setVector("unity_WorldTransformParams"_name, {0, 0, 0, isOdd ? -1.0F : 1.0F});
}

}  // namespace shaderlab
