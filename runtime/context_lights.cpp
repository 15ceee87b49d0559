// The built-in values and keywords of lights, shadows and the environment.

#include <algorithm>
#include <cmath>
#include <glm/gtc/color_space.hpp>

#include "runtime/light_geometry.h"
#include "runtime/name_literal.h"

namespace shaderlab {
namespace {

float quadraticFalloff(const Light& light) { return 25 / (light.range * light.range); }

/// To where the length is 1 at the range and, for a spot light, xy / w spans the cookie.
glm::mat4 worldToLight(const Conventions& conventions, const Light& light) {
  const glm::mat4 local = glm::inverse(frameOf(conventions, light));
  if (light.type == LightType::Directional)
    return translation({0.5F, 0.5F, 0}) * scaling(glm::vec3(1 / light.cookieSize)) * local;
  glm::mat4 cone(1);
  if (light.type == LightType::Spot) {
    cone[2][3] = 2 * std::tan(glm::radians(light.spotAngle) / 2);
    cone[3][3] = 0;
  }
  return cone * scaling(glm::vec3(1 / light.range)) * local;
}

}  // namespace

Ambient ambientOf(const Image& cube) {
  // The best parabola in y has the cube's first three Legendre terms.
  std::array<glm::vec3, 3> terms = {};
  float total = 0;
  for (std::uint32_t i = 0; i < 6 * cube.width * cube.height; ++i) {
    const std::uint32_t x = i % cube.width, row = i / cube.width % cube.height, face = i / cube.width / cube.height;
    const glm::vec2 uv = (glm::vec2(x, row) + 0.5F) / static_cast<float>(cube.width);
    const glm::vec3 direction = toGlm(cubeDirection(face, uv.x, uv.y));
    const float y = glm::normalize(direction).y, weight = std::pow(glm::length(direction), -3.0F);
    const glm::vec3 light = glm::vec3(toGlm(cube.at(x, row, face))) * weight;
    terms[0] += light;
    terms[1] += light * 3.0F * y;
    terms[2] += light * 2.5F * (3 * y * y - 1);
    total += weight;
  }
  const auto srgb = [&](const glm::vec3& sum) {
    const glm::vec3 light = glm::max(sum / total, 0.0F);
    return Vec3{linearToSrgb(light.r), linearToSrgb(light.g), linearToSrgb(light.b)};
  };
  return {srgb(terms[0] + terms[1] + terms[2]), srgb(terms[0] - terms[2] / 2.0F), srgb(terms[0] - terms[1] + terms[2])};
}

void Context::setAmbient(const Ambient& ambient) {
  globals.setVector("unity_AmbientSky"_name, color(ambient.sky));
  globals.setVector("unity_AmbientEquator"_name, color(ambient.equator));
  globals.setVector("unity_AmbientGround"_name, color(ambient.ground));
  globals.setVector("glstate_lightmodel_ambient"_name, color(ambient.sky, 0.5F));

  // The light from a direction is a parabola in its y through the three colours. A matt surface keeps 2/3 of the
  // linear term, and 1/4 of y^2 - 1/3, which is 1/6 - z^2 / 2 - (x^2 - y^2) / 2. Harmonics are always linear.
  const std::array first = {"unity_SHAr"_name, "unity_SHAg"_name, "unity_SHAb"_name};
  const std::array second = {"unity_SHBr"_name, "unity_SHBg"_name, "unity_SHBb"_name};
  Vec4 last = {0, 0, 0, 1}, mean = {0, 0, 0, 1};
  for (std::size_t i = 0; i < 3; ++i) {
    const float sky = srgbToLinear(ambient.sky[i]), equator = srgbToLinear(ambient.equator[i]),
                ground = srgbToLinear(ambient.ground[i]);
    const float slope = (sky - ground) / 2, curve = (sky + ground) / 2 - equator;
    globals.setVector(first[i], {0, slope * 2 / 3, 0, equator + curve / 3 + curve / 24});
    globals.setVector(second[i], {0, 0, -curve / 8, 0});
    last[i] = -curve / 8;
    mean[i] = equator + curve / 3;
  }
  if (colorSpace_ == ColorSpace::Gamma) mean = plain(glm::convertLinearToSRGB(toGlm(mean)));
  globals.setVector("_GlossyEnvironmentColor"_name, mean);
  globals.setVector("unity_SHC"_name, last);
  globals.setVector("unity_IndirectSpecColor"_name, color(ambient.equator));
}

void Context::setReflection(const Texture& cube) {
  globals.setTexture("unity_SpecCube0"_name, cube);
  globals.setTexture("unity_SpecCube1"_name, cube);
  globals.setTexture("_GlossyEnvironmentCubeMap"_name, cube);
  // Each w gives the first cube all the weight.
  for (const Name low : {"unity_SpecCube0_BoxMin"_name, "unity_SpecCube1_BoxMin"_name})
    globals.setVector(low, {-1e6F, -1e6F, -1e6F, 1});
  for (const Name high : {"unity_SpecCube0_BoxMax"_name, "unity_SpecCube1_BoxMax"_name})
    globals.setVector(high, {1e6F, 1e6F, 1e6F, 1});
}

void Context::setLightmap(const Texture* lightmap, const Vec4& tilingAndOffset) {
  globals.setTexture("unity_Lightmap"_name, lightmap ? *lightmap : Texture{.builtin = BuiltinTexture::Black});
  globals.setVector("unity_LightmapST"_name, tilingAndOffset);
  globals.setKeyword("LIGHTMAP_ON"_name, lightmap != nullptr);
  globals.setKeyword("LIGHTPROBE_SH"_name, lightmap == nullptr);
}

void Context::setLightPosition(const Light& light) {
  const glm::vec3 position = inUnity(target_.conventions, light.position);
  globals.setVector("_WorldSpaceLightPos0"_name, plain(positionOf(target_.conventions, light)));
  globals.setVector("_LightPositionRange"_name, plain(position, 1 / light.range));
  globals.setVector("_LightPos"_name, plain(position, 1 / (light.range * light.range)));
  globals.setVector("_LightDir"_name, plain(glm::normalize(inUnity(target_.conventions, light.direction)), 0));
}

void Context::setLight(const Light& light, bool receiveShadows) {
  const bool isDirectional = light.type == LightType::Directional, isPoint = light.type == LightType::Point;
  const bool isSpot = light.type == LightType::Spot, hasCookie = light.cookie.has_value();
  const Vec4 lightColor = colorOf(light);
  setLightPosition(light);
  globals.setVector("_LightColor0"_name, lightColor);
  globals.setVector("_LightColor"_name, lightColor);
  globals.setVector("_MainLightColor"_name, lightColor);
  globals.setVector("_MainLightPosition"_name, plain(positionOf(target_.conventions, light)));
  globals.setMatrix("unity_WorldToLight"_name, plain(worldToLight(target_.conventions, light)));
  globals.setTexture(
      "_LightTexture0"_name,
      light.cookie.value_or(Texture{.builtin = isSpot ? BuiltinTexture::SpotCookie : BuiltinTexture::Falloff}));
  globals.setKeyword("DIRECTIONAL"_name, isDirectional && !hasCookie);
  globals.setKeyword("DIRECTIONAL_COOKIE"_name, isDirectional && hasCookie);
  globals.setKeyword("POINT"_name, isPoint && !hasCookie);
  globals.setKeyword("POINT_COOKIE"_name, isPoint && hasCookie);
  globals.setKeyword("SPOT"_name, isSpot);

  const bool isShadowed = receiveShadows && light.shadow;
  globals.setKeyword("SHADOWS_SCREEN"_name, isShadowed && isDirectional);
  globals.setKeyword("SHADOWS_DEPTH"_name, isShadowed && isSpot);
  globals.setKeyword("SHADOWS_CUBE"_name, isShadowed && isPoint);
  globals.setKeyword("SHADOWS_SOFT"_name, isShadowed && !isDirectional && light.shadow->soft);
  globals.setVector("_LightShadowData"_name, {isShadowed ? 1 - light.shadow->strength : 1, 0, 0, 0});
  globals.setTexture("_ShadowMapTexture"_name,
                     isShadowed ? light.shadow->map : Texture{.builtin = BuiltinTexture::White});
  if (isShadowed) setShadowReceiving(light);
}

void Context::setDeferredLight(const Light& light) {
  setLight(light);
  if (light.type != LightType::Spot) return;
  // Here xy / w is the cookie's coordinate itself, and w is negative in front of the light.
  const glm::mat4 toCookie = translation({0.5F, 0.5F, 0}) * worldToLight(target_.conventions, light);
  globals.setMatrix("unity_WorldToLight"_name, plain(-toCookie));
}

void Context::setVertexLights(std::span<const Light> lights) {
  std::array<Vec4, 3> positions = {};
  std::array<Vec4, 4> colors = {};
  Vec4 falloffs = {1, 1, 1, 1};
  for (std::size_t i = 0; i < std::min(lights.size(), colors.size()); ++i) {
    for (int axis = 0; axis < 3; ++axis) positions[axis][i] = inUnity(target_.conventions, lights[i].position)[axis];
    colors[i] = colorOf(lights[i]);
    falloffs[i] = quadraticFalloff(lights[i]);
  }
  globals.setVector("unity_4LightPosX0"_name, positions[0]);
  globals.setVector("unity_4LightPosY0"_name, positions[1]);
  globals.setVector("unity_4LightPosZ0"_name, positions[2]);
  globals.setVector("unity_4LightAtten0"_name, falloffs);
  globals.setVectors("unity_LightColor"_name, colors);
  globals.setKeyword("VERTEXLIGHT_ON"_name, !lights.empty());
}

void Context::setLegacyLights(std::span<const Light> lights) {
  std::array<Vec4, 8> colors = {}, positions, falloffs, spots;
  positions.fill({0, 0, 1, 0});
  falloffs.fill({-1, 1, 0, 0});
  spots.fill({0, 0, 1, 0});
  const std::size_t count = std::min(lights.size(), colors.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Light& light = lights[i];
    colors[i] = colorOf(light);
    positions[i] = plain(toGlm(view_) * positionOf(target_.conventions, light));
    if (light.type == LightType::Directional) continue;
    falloffs[i] = {-1, 1, quadraticFalloff(light), light.range * light.range};
    if (light.type == LightType::Point) continue;
    // The light fades from half the cone's angle to its edge.
    const float edge = std::cos(glm::radians(light.spotAngle) / 2);
    falloffs[i][0] = edge;
    falloffs[i][1] = 1 / (std::cos(glm::radians(light.spotAngle) / 4) - edge);
    spots[i] = plain(toGlm(view_) * -frameOf(target_.conventions, light)[2]);
  }
  globals.setVectors("unity_LightColor"_name, colors);
  globals.setVectors("unity_LightPosition"_name, positions);
  globals.setVectors("unity_LightAtten"_name, falloffs);
  globals.setVectors("unity_SpotDirection"_name, spots);
  globals.setVector("unity_VertexLightParams"_name, {static_cast<float>(count), 0, 1, 0});
}

}  // namespace shaderlab
