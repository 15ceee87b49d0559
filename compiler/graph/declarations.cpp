// Properties, uniforms and keywords.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "compiler/graph/program.h"

namespace shaderlab::graph {
namespace {

enum class Declaration : std::uint8_t { None, Global, PerMaterial };
enum Definition : std::uint8_t { kShaderFeature, kMultiCompile, kPredefined, kDynamicBranch };

Origin originOf(const Graph& graph, const Input& input) {
  return {graph.file, input.place,
          fmt::format("{} `{}`", input.kind == Input::Kind::Keyword ? "keyword" : "property", input.label)};
}

void requireName(const Graph& graph, const Input& input, const std::string& name) {
  if (!isName(name))
    throw Failure{DiagnosticKind::Graph, originOf(graph, input), fmt::format("`{}` is no valid reference name", name)};
}

/// The main graph's inputs and the nodes' textures. Of two with one name, Unity keeps the first.
std::vector<const Input*> distinctInputs(const Program& program) {
  std::set<std::string_view> seen;
  std::vector<const Input*> inputs;
  for (const std::vector<Input>* list : {&program.graph.inputs, &program.textures}) {
    for (const Input& input : *list) {
      if (input.kind == Input::Kind::Dropdown || !seen.insert(input.reference).second) continue;
      requireName(program.graph, input, input.reference);
      inputs.push_back(&input);
    }
  }
  return inputs;
}

bool isExposed(const Input& input) { return input.settings.number("m_GeneratePropertyBlock", 1) != 0; }

Declaration declarationOf(const Input& property) {
  if (property.settings.number("overrideHLSLDeclaration") == 0)
    return isExposed(property) && !isMatrix(property.value.type) ? Declaration::PerMaterial : Declaration::Global;
  return static_cast<Declaration>(std::clamp(property.settings.number("hlslDeclarationOverride"), 0, 2));
}

/// ShaderLab has no exponents.
std::string decimal(float number) {
  const std::string shortest = fmt::format("{}", std::isnan(number) ? 0 : number);
  return shortest.find('e') == std::string::npos ? shortest : fmt::format("{:.12f}", number);
}

std::string keywordProperty(const Input& keyword) {
  const std::string rest =
      fmt::format("(\"{}\", Float) = {}", plainText(keyword.label), keyword.settings.number("m_Value"));
  const std::string& name = keyword.reference;
  if (!isEnum(keyword))
    return fmt::format("[Toggle({})] {} {}", name,
                       name.ends_with("_ON") && name.size() > 3 ? name.substr(0, name.size() - 3) : name, rest);
  std::string entries;
  for (const Input::Entry& entry : keyword.entries) entries += (entries.empty() ? "" : ", ") + entry.reference;
  return fmt::format("[KeywordEnum({})] {} {}", entries, name, rest);
}

std::string textureProperty(const Input& property, const std::string& head) {
  constexpr std::string_view kTypes[] = {"2D", "2DArray", "3D", "Cube"};
  constexpr std::string_view kDefaults[] = {"white", "black", "grey", "bump", "linearGrey", "red"};
  const Value& value = property.value;
  const std::string_view fallback =
      value.type == Type::Texture2D ? kDefaults[std::clamp(value.defaultTexture, 0, 5)] : "";
  std::string attributes;
  if (property.settings.number("isMainTexture") != 0) attributes += "[MainTexture] ";
  if (property.settings.number("useTilingAndOffset") == 0) attributes += "[NoScaleOffset] ";
  if (property.settings.number("m_Modifiable", 1) == 0) attributes += "[NonModifiableTextureData] ";
  if (fallback == "bump") attributes += "[Normal] ";
  if (isName('_' + value.texture) && !value.texture.empty())
    attributes += fmt::format("[DefaultAsset({})] ", value.texture);
  return fmt::format("{}{}{}) = \"{}\" {{}}", attributes, head,
                     kTypes[static_cast<int>(value.type) - static_cast<int>(Type::Texture2D)], fallback);
}

std::string materialProperty(const Input& property) {
  const Settings& settings = property.settings;
  const std::array<float, 16>& numbers = property.value.numbers;
  const std::string head = fmt::format("{} (\"{}\", ", property.reference, plainText(property.label));
  if (isTexture(property.value.type)) return textureProperty(property, head);
  if (property.value.type != Type::Vector1) {
    return fmt::format("{}{}{}{}) = ({}, {}, {}, {})", settings.number("isMainColor") != 0 ? "[MainColor] " : "",
                       settings.number("m_ColorMode") == 1 ? "[HDR] " : "", head,
                       property.type == "Color" ? "Color" : "Vector", decimal(numbers[0]), decimal(numbers[1]),
                       decimal(numbers[2]), decimal(numbers[3]));
  }
  const int mode = settings.number("m_FloatType");
  const std::string type = mode == 1
                               ? fmt::format("Range({}, {})", decimal(property.range[0]), decimal(property.range[1]))
                           : mode == 2 ? "Int"
                                       : "Float";
  return fmt::format("{}{}{}) = {}", property.type == "Boolean" ? "[ToggleUI] " : "", head, type, decimal(numbers[0]));
}

void addPragma(const Graph& graph, const Input& keyword, Lines& lines) {
  const int definition = keyword.settings.number("m_KeywordDefinition");
  requireName(graph, keyword, keyword.reference);
  std::string names = isEnum(keyword) ? "" : " _ " + keyword.reference;
  for (const Input::Entry& entry : isEnum(keyword) ? keyword.entries : std::vector<Input::Entry>()) {
    requireName(graph, keyword, keywordOf(keyword, entry));
    names += ' ' + keywordOf(keyword, entry);
  }
  if (definition == kPredefined) return;
  lines.push_back({fmt::format("#pragma {}{}{}",
                               definition == kMultiCompile    ? "multi_compile"
                               : definition == kDynamicBranch ? "dynamic_branch"
                                                              : "shader_feature",
                               keyword.settings.number("m_KeywordScope") == 0 ? "_local" : "", names),
                   originOf(graph, keyword)});
}

}  // namespace

std::string keywordOf(const Input& keyword, const Input::Entry& entry) {
  return keyword.reference + '_' + entry.reference;
}

bool isEnum(const Input& keyword) { return keyword.settings.number("m_KeywordType") == 1; }

bool isDynamicBranch(const Input& keyword) { return keyword.settings.number("m_KeywordDefinition") == kDynamicBranch; }

Lines writeProperties(const Program& program) {
  Lines lines;
  for (const Input* input : distinctInputs(program)) {
    const bool isKeyword = input->kind == Input::Kind::Keyword;
    const bool canBeShown = isKeyword ? input->settings.number("m_KeywordDefinition") != kPredefined
                                      : isVector(input->value.type) || isTexture(input->value.type);
    // A material also keeps what is in its buffer but not shown.
    const bool isKept = isExposed(*input) || (!isKeyword && declarationOf(*input) == Declaration::PerMaterial);
    if (!canBeShown || !isKept) continue;
    const bool isHidden = !isExposed(*input) || input->settings.number("m_Hidden") != 0;
    lines.push_back(
        {(isHidden ? "[HideInInspector] " : "") + (isKeyword ? keywordProperty(*input) : materialProperty(*input)),
         originOf(program.graph, *input)});
  }
  return lines;
}

Lines writeDirectives(const Program& program) {
  Lines lines;
  std::set<std::string_view> seen;
  const auto addKeywords = [&](const Graph& graph) {
    for (const Input& input : graph.inputs) {
      if (input.kind == Input::Kind::Keyword && seen.insert(input.reference).second) addPragma(graph, input, lines);
    }
  };
  addKeywords(program.graph);
  for (const auto& [path, subGraph] : program.subGraphs) addKeywords(subGraph);
  for (const std::string& name : program.defines) lines.push_back({"#define " + name});
  std::string fields;
  int semantic = 0;
  for (const auto& [name, block] : program.interpolators)
    fields += fmt::format(" Field({}, {}, {})", nameOf(program.graph.slot(block->slot).value.type), name, semantic++);
  if (!fields.empty()) lines.push_back({"#define SG_INTERPOLATORS(Field)" + fields});
  return lines;
}

Lines writeUniforms(const Program& program) {
  Lines perMaterial, lines;
  for (const Input* input : distinctInputs(program)) {
    const Type type = input->value.type;
    if (input->kind != Input::Kind::Property || type > Type::Cubemap) continue;
    const std::string& name = input->reference;
    const Origin origin = originOf(program.graph, *input);
    const Declaration declaration = declarationOf(*input);
    const auto add = [&](const std::string& text) {
      if (declaration == Declaration::PerMaterial)
        perMaterial.push_back({"    " + text, origin});
      else
        lines.push_back({text, origin});
    };
    if (isTexture(type))
      lines.push_back({fmt::format("{0} {1}; SamplerState sampler{1};", bareNameOf(type), name), origin});
    // A graph may have these as properties of its own.
    const auto addVector = [&](const std::string& vector) {
      if (!program.names.contains(vector)) add(fmt::format("float4 {};", vector));
    };
    if (type == Type::Texture2D) addVector(name + "_TexelSize");
    if (type == Type::Texture2D && input->settings.number("useTilingAndOffset") != 0) addVector(name + "_ST");
    if (!isTexture(type) && declaration != Declaration::None) add(fmt::format("{} {};", nameOf(type), name));
  }
  for (const std::string& name : program.samplers) lines.push_back({fmt::format("SamplerState {};", name)});
  if (perMaterial.empty()) return lines;
  perMaterial.insert(perMaterial.begin(), {"CBUFFER_START(UnityPerMaterial)"});
  perMaterial.push_back({"CBUFFER_END"});
  lines.insert(lines.begin(), perMaterial.begin(), perMaterial.end());
  return lines;
}

}  // namespace shaderlab::graph
