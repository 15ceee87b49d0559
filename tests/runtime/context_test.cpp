#include "shaderlab/context.h"

#include <gtest/gtest.h>

#include <cstring>

namespace shaderlab {
namespace {

template <class T>
T valueOf(const Values& values, Name name) {
  T value;
  std::memcpy(&value, values.numbers(name).words, sizeof value);
  return value;
}

Vec4 times(const Values& values, Name matrix, const Vec4& point) {
  const auto m = valueOf<Mat4>(values, matrix);
  Vec4 result = {};
  for (std::size_t i = 0; i < m.size(); ++i) result[i % 4] += m[i] * point[i / 4];
  return result;
}

void expectProjected(const Vec4& clip, const Vec3& expected) {
  for (std::size_t i = 0; i < 3; ++i) EXPECT_NEAR(clip[i] / clip[3], expected[i], 1e-5) << i;
}

constexpr Camera kCamera = {.fieldOfView = 90, .nearClip = 1, .farClip = 3};

TEST(Camera, DepthAndYFollowTheTarget) {
  const auto project = [](BuiltTarget target, bool isTexture) {
    Context context(target, ColorSpace::Linear);
    context.setCamera(kCamera, {200, 100, isTexture});
    return times(context.globals, "unity_MatrixVP", {1, 1, 1, 1});
  };
  expectProjected(project({}, false), {0.5F, 1, 1});
  expectProjected(project({}, true), {0.5F, -1, 1});
  expectProjected(project({Target::Spirv, {.reversedZ = false}}, false), {0.5F, 1, 0});
  expectProjected(project({Target::Glsl, Conventions::unity(Target::Glsl)}, true), {0.5F, 1, -1});
}

TEST(Camera, ZBufferParamsRecoverTheDistance) {
  for (const bool reversedZ : {true, false}) {
    Context context({Target::Spirv, {.reversedZ = reversedZ}}, ColorSpace::Linear);
    context.setCamera(kCamera, {});
    const Vec4 clip = times(context.globals, "unity_MatrixVP", {0, 0, 2.5F, 1});
    const auto parameters = valueOf<Vec4>(context.globals, "_ZBufferParams");
    EXPECT_NEAR(1 / (parameters[2] * clip[2] / clip[3] + parameters[3]), 2.5, 1e-5);
  }
}

TEST(Camera, ARightHandedEngineSeesItsOwnPicture) {
  Context context({Target::Spirv, {.counterClockwise = true, .rightHanded = true}}, ColorSpace::Linear);
  Camera camera = kCamera;
  camera.forward = {0, 0, -1};
  context.setCamera(camera, {});
  Object object;
  context.place(object, transform({0.5F, 0, -1}));
  expectProjected(times(context.globals, "unity_MatrixVP", times(object.values, "unity_ObjectToWorld", {0, 0, 0, 1})),
                  {0.5F, 0, 1});
  EXPECT_FALSE(object.isMirrored || context.isMirrored());
  EXPECT_EQ(valueOf<Vec4>(object.values, "unity_WorldTransformParams")[3], -1);
}

TEST(Lights, ASpotLightsConeSpansItsCookie) {
  Context context({}, ColorSpace::Linear);
  context.setLight({.type = LightType::Spot, .direction = {0, 0, 1}, .range = 4, .spotAngle = 90, .shadow = Shadow()});
  const Vec4 edge = times(context.globals, "unity_WorldToLight", {2, 0, 2, 1});
  EXPECT_NEAR(edge[0] / edge[3], 0.5, 1e-5);
  EXPECT_NEAR(edge[2], 0.5, 1e-5);
  EXPECT_TRUE(context.globals.isEnabled("SPOT") && context.globals.isEnabled("SHADOWS_DEPTH"));
  EXPECT_FALSE(context.globals.isEnabled("DIRECTIONAL"));
  expectProjected(times(context.globals, "unity_WorldToShadow", {4, -4, 4, 1}), {1, 0, 0});
}

TEST(Ambient, HarmonicsGiveTheIrradianceOfTheThreeColours) {
  Context context({}, ColorSpace::Linear);
  context.setAmbient({{1, 1, 1}, {}, {}});
  // Facing up, (y + y^2) / 2 weighted by 2y over the hemisphere is 1/3 + 1/4.
  const auto first = valueOf<Vec4>(context.globals, "unity_SHAr");
  EXPECT_NEAR(first[1] + first[3] - valueOf<Vec4>(context.globals, "unity_SHC")[0], 7.0 / 12, 1e-5);
}

}  // namespace
}  // namespace shaderlab
