// A compiled shader made by hand, so that the runtime is tested without the compiler.
#pragma once

#include "shaderlab/shader.h"

namespace shaderlab {

inline Variant sampleVariant(Keywords keywords, const std::string& id, Reflection reflection = {}) {
  static const auto kVertex = std::make_shared<Module>(Module{Stage::Vertex, Target::Spirv, "00000000", {"v\0v", 3}});
  const auto fragment =
      std::make_shared<Module>(Module{Stage::Fragment, Target::Spirv, id, "code " + id, std::move(reflection)});
  return {std::move(keywords), {std::make_shared<Program>(Program{{kVertex, fragment}})}};
}

inline StateValue fromProperty(std::string name) {
  StateValue value;
  value.property = std::move(name);
  return value;
}

/// One pass, whose fragment stage has this reflection.
inline Shader sampleShader(const Reflection& reflection = {}) {
  Pass pass = {.name = "FORWARD", .tags = {{"LightMode", "ForwardBase"}}};
  pass.keywordSets = {{{{}, {"_GLOW_ON"}}, KeywordKind::ShaderFeature, true},
                      {{{}, {"FOG_EXP"}}, KeywordKind::MultiCompile, false, "fog"}};
  pass.variants = {sampleVariant({}, "aaaaaaaa", reflection), sampleVariant({"_GLOW_ON"}, "bbbbbbbb", reflection)};
  Shader shader = {.name = "Tests/\"颜色\"\n", .subshaders = {{.passes = {pass}}}, .targets = {{}}};
  shader.properties = {{"_Glow", "Glow", PropertyType::Float, {{"Toggle"}}},
                       {"_Color", "Tint", PropertyType::Color, {}, {0.5, 1, 0, 0.5}},
                       {"_Bright", "", PropertyType::Color, {{"HDR"}}, {0.5, 2, 0, 1}},
                       {.name = "_MainTex", .type = PropertyType::Texture2D, .defaultTexture = "bump"}};
  return shader;
}

}  // namespace shaderlab
