#include "compiler/fixed_function/stages.h"

#include <fmt/core.h>

#include <array>

namespace shaderlab::fixed_function {
namespace {

// In the order of `CombinerSource`, `CombinerOp` and `TexGen`.
constexpr std::array<std::string_view, 4> kSources = {"previous", "texel", "fixedColor", "primary"};
constexpr std::array<std::string_view, 11> kOperations = {
    "REPLACE", "MULTIPLY", "ADD",          "ADD_SIGNED",          "SUBTRACT",         "DOT3",
    "DOT3",    "LERP",     "MULTIPLY_ADD", "MULTIPLY_ADD_SIGNED", "MULTIPLY_SUBTRACT"};
constexpr std::array<std::string_view, 6> kGenerators = {"",           "OBJECT_LINEAR", "EYE_LINEAR",
                                                         "SPHERE_MAP", "CUBE_REFLECT",  "CUBE_NORMAL"};

constexpr std::string_view kLightmap = "unity_Lightmap";

std::string operand(const sl::CombinerOperand& value) {
  return fmt::format("({}{}{})", value.oneMinus ? "1 - " : "", kSources[static_cast<std::size_t>(value.source)],
                     value.alpha ? ".aaaa" : "");
}

std::string combine(const sl::Combiner& combiner) {
  const auto& [a, b, c] = combiner.operands;
  return fmt::format("({} * SHADERLAB_{}({}, {}, {}))", combiner.scale,
                     kOperations[static_cast<std::size_t>(combiner.op)], operand(a), operand(b), operand(c));
}

std::string result(const sl::TextureStage& stage) {
  std::string color = combine(stage.color);
  if (stage.alpha) return fmt::format("half4({}.rgb, {}.a)", color, combine(*stage.alpha));
  if (stage.color.op == sl::CombinerOp::Dot3) return fmt::format("half4({}.rgb, previous.a)", color);
  return color;
}

/// The vertex stream that BindChannels gives a stage. A binding for that stage beats one for all.
std::string_view streamOf(const sl::FixedFunction& commands, std::size_t index) {
  std::string_view stream = commands.textures[index].texture == kLightmap ? "texcoord1" : "texcoord";
  for (const sl::ChannelBinding& binding : commands.channels) {
    if (binding.target == fmt::format("texcoord{}", index)) return binding.source;
    if (binding.target == "texcoord") stream = binding.source;
  }
  return stream;
}

std::string coordinates(const sl::FixedFunction& commands, std::size_t index, bool isFlat, Values& values) {
  const sl::TextureStage& stage = commands.textures[index];
  const bool generated = stage.texGen != sl::TexGen::None;
  std::string source = generated ? fmt::format("SHADERLAB_{}", kGenerators[static_cast<std::size_t>(stage.texGen)])
                                 : fmt::format("SHADERLAB_MESH({})", streamOf(commands, index));
  if (stage.texture == kLightmap) return fmt::format("shaderlab_Tiled({}, unity_LightmapST)", source);
  if (!stage.matrix.empty()) return fmt::format("mul({}, {})", values.uniform("float4x4", stage.matrix), source);
  if (!isFlat) return source;
  return fmt::format("shaderlab_Tiled({}, {})", source, values.uniform("float4", stage.texture + "_ST"));
}

std::string lookUp(const std::string& texture, PropertyType type, Values& values) {
  if (texture == kLightmap) return "SHADERLAB_LIGHTMAP";
  switch (type) {
    case PropertyType::Cube: return fmt::format("SHADERLAB_CUBE({})", values.uniform("samplerCUBE", texture));
    case PropertyType::Texture3D: return fmt::format("SHADERLAB_VOLUME({})", values.uniform("sampler3D", texture));
    default: return fmt::format("SHADERLAB_FLAT({})", values.uniform("sampler2D", texture));
  }
}

}  // namespace

std::string writeStages(const sl::FixedFunction& commands, Values& values) {
  std::string text;
  for (std::size_t index = 0; index < commands.textures.size(); ++index) {
    const sl::TextureStage& stage = commands.textures[index];
    const PropertyType type = values.typeOf(stage.texture, PropertyType::Texture2D);
    const bool isFlat = type != PropertyType::Cube && type != PropertyType::Texture3D;
    // A stage that reads no texel may name anything as its texture, even a colour.
    const bool samples = isTexture(type) && !stage.texture.empty();
    text += fmt::format(
        " \\\n  X({}, {}, {}, {}, {})", index, samples ? coordinates(commands, index, isFlat, values) : "0",
        samples ? lookUp(stage.texture, type, values) : "1", values.color(stage.constantColor), result(stage));
  }
  return text;
}

}  // namespace shaderlab::fixed_function
