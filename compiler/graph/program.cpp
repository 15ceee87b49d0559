#include "compiler/graph/program.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::graph {
namespace {

std::string_view choose(std::initializer_list<std::string_view> names, float index) {
  return index >= 0 && index < static_cast<float>(names.size()) ? names.begin()[static_cast<int>(index)]
                                                                : *names.begin();
}

std::string wrapTexture(Type type, const std::string& name, bool isTiled) {
  return fmt::format("UnityBuild{}Struct{}({})", bareNameOf(type), type == Type::Texture2D && !isTiled ? "NoScale" : "",
                     name);
}

}  // namespace

std::string Program::claim(const std::string& name) {
  std::string free = name;
  while (!names.insert(free).second) free = fmt::format("{}_{}", name, ++repeats[name] + 1);
  return free;
}

std::string Program::constant(const Value& value, const Origin& origin) {
  if (value.type >= Type::Unknown)
    throw Failure{DiagnosticKind::Unsupported, origin, "this type of value is not supported"};
  if (value.type == Type::Sampler) {
    const std::string name =
        fmt::format("SamplerState_{}_{}{}", choose({"Linear", "Point", "Trilinear"}, value.numbers[0]),
                    choose({"Repeat", "Clamp", "Mirror", "MirrorOnce"}, value.numbers[1]),
                    choose({"", "_Aniso2", "_Aniso4", "_Aniso8", "_Aniso16"}, value.numbers[2]));
    samplers.insert(name);
    return fmt::format("UnityBuildSamplerStateStruct({})", name);
  }
  if (!isTexture(value.type)) return literal(value);
  auto found = std::ranges::find_if(textures, [&](const Input& known) {
    return known.value.type == value.type && known.value.texture == value.texture &&
           known.value.defaultTexture == value.defaultTexture;
  });
  if (found == textures.end()) {
    Input hidden{.label = "Texture of a node", .reference = claim("_NodeTexture"), .value = value};
    hidden.settings.insert({{"m_GeneratePropertyBlock", "1"}, {"m_Hidden", "1"}, {"m_Modifiable", "0"}});
    found = textures.insert(found, std::move(hidden));
  }
  return wrapTexture(value.type, found->reference, false);
}

std::string readProperty(Program& program, const Input& property, const Origin& origin) {
  const Settings& settings = property.settings;
  if (isTexture(property.value.type))
    return wrapTexture(property.value.type, property.reference, settings.number("useTilingAndOffset") != 0);
  if (property.value.type > Type::Matrix4) return program.constant(property.value, origin);
  // Versions 1 and 3 keep an HDR colour linear, whatever the project's colour space.
  const bool isLinear = settings.number("m_ColorMode") == 1 && settings.number("m_SGVersion") % 2 == 1;
  return isLinear ? fmt::format("SG_FromLinear({})", property.reference) : property.reference;
}

}  // namespace shaderlab::graph
