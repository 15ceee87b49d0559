// Completion outside the programs, from the block that the cursor is in and the words before it on its line.
#include <algorithm>

#include "compiler/editor/queries.h"
#include "compiler/project/stdlib.h"
#include "compiler/shaderlab/vocabulary.h"
#include "runtime/ascii.h"

namespace shaderlab::editor {
namespace {

// clang-format off
constexpr std::string_view kAttributes[] = {
    "Enum", "Gamma", "HDR", "Header", "HideInInspector", "IntRange", "KeywordEnum", "MainColor", "MainTexture",
    "NoScaleOffset", "Normal", "PerRendererData", "PowerSlider", "Space", "Toggle", "ToggleOff", "ToggleUI"};
constexpr std::string_view kDefaultTextures[] = {"white", "black", "gray", "bump", "red"};
constexpr std::string_view kBlockWords[] = {"CGPROGRAM", "CGINCLUDE", "ENDCG", "HLSLPROGRAM", "HLSLINCLUDE", "ENDHLSL"};
constexpr std::pair<std::string_view, StateType> kStateCommands[] = {
    {"Cull", StateType::Cull},           {"ZTest", StateType::Comparison},   {"ZWrite", StateType::Switch},
    {"ZClip", StateType::Switch},        {"AlphaToMask", StateType::Switch}, {"Conservative", StateType::Switch},
    {"Lighting", StateType::Switch},     {"Blend", StateType::BlendFactor},  {"BlendOp", StateType::BlendOp},
    {"ColorMask", StateType::ColorMask}, {"AlphaTest", StateType::Comparison}};
// clang-format on

template <class Words>
std::vector<Completion> listed(const Words& words, Kind kind) {
  std::vector<Completion> found;
  found.reserve(std::size(words));
  for (const std::string_view word : words) found.push_back({std::string(word), kind});
  return found;
}

std::vector<Completion> valuesOf(StateType type) {
  if (type == StateType::ColorMask) return listed(std::array{"RGBA", "RGB", "A", "R", "G", "B", "0"}, Kind::Value);
  std::vector<Completion> found;
  for (const StateWord& word : wordsOf(type)) found.push_back({std::string(word.word), Kind::Value});
  return found;
}

/// Takes the last word off a text that ends with it, or with it and spaces.
std::string_view popWord(std::string_view& text) {
  text = trimmed(text);
  const std::uint32_t begin = wordAround(text, static_cast<std::uint32_t>(text.size())).begin;
  const std::string_view word = text.substr(begin);
  text = text.substr(0, begin);
  return word;
}

bool isInQuotes(std::string_view line) { return std::ranges::count(line, '"') % 2 == 1; }
bool isInBrackets(std::string_view line) { return line.rfind('[') + 1 > line.rfind(']') + 1; }

std::vector<Completion> inProperties(std::string_view line) {
  if (isInBrackets(line))
    return trimmed(line).ends_with('[') ? listed(kAttributes, Kind::Word) : std::vector<Completion>();
  if (line.find('=') != std::string_view::npos && isInQuotes(line)) return listed(kDefaultTextures, Kind::Value);
  const std::string_view afterLabel = line.substr(line.rfind('"') + 1);
  return !isInQuotes(line) && trimmed(afterLabel) == "," ? listed(kPropertyTypeNames, Kind::Type)
                                                         : std::vector<Completion>();
}

std::vector<Completion> inTags(std::string_view line) {
  if (isInQuotes(line)) line = line.substr(0, line.rfind('"'));
  line = trimmed(line);
  if (!line.ends_with('=')) return listed(sl::kTagNames, Kind::Word);
  line = line.substr(0, line.find_last_not_of("= \t\"") + 1);
  return listed(sl::valuesOfTag(popWord(line)), Kind::Value);
}

std::vector<Completion> inStencil(std::string_view line) {
  const std::string setting = lowerCase(popWord(line));
  if (setting.starts_with("comp")) return valuesOf(StateType::Comparison);
  if (setting.starts_with("pass") || setting.find("fail") != std::string::npos) return valuesOf(StateType::StencilOp);
  return listed(sl::kStencilSettings, Kind::Word);
}

std::vector<Completion> amongCommands(std::string_view line) {
  if (isInQuotes(line)) {
    line = line.substr(0, line.rfind('"'));
    if (!equalIgnoringCase(popWord(line), "Fallback")) return {};
    std::vector<Completion> found;
    for (const stdlib::File& file : stdlib::files()) {
      if (!file.shaderName.empty()) found.push_back({std::string(file.shaderName), Kind::Value});
    }
    return found;
  }
  // `Blend` takes two values, and two more after a comma.
  bool wantsMore = false;
  for (int values = 0; values <= 4; ++values) {
    line = trimmed(line);
    if (line.ends_with(',')) {
      wantsMore = values <= 1;
      line.remove_suffix(1);
    }
    if (line.ends_with(']') && line.find('[') != std::string_view::npos) {
      line = line.substr(0, line.rfind('['));
      continue;
    }
    const std::string_view word = popWord(line);
    for (const auto& [command, type] : kStateCommands) {
      if (!equalIgnoringCase(command, word) || !(values == 0 || wantsMore || (values == 1 && command == "Blend")))
        continue;
      std::vector<Completion> found = valuesOf(type);
      if (command == "Blend" && values == 0) found.push_back({"Off", Kind::Value});
      return found;
    }
  }
  std::vector<Completion> found = listed(sl::commandNames(), Kind::Word);
  std::ranges::move(listed(kBlockWords, Kind::Word), std::back_inserter(found));
  return found;
}

}  // namespace

std::vector<Completion> completeShaderLab(Analysis& analysis, const Cursor& cursor) {
  const auto end = static_cast<std::uint32_t>(cursor.before.size());
  const std::string_view line =
      slice(cursor.before, {lineAround(cursor.before, end).begin, wordAround(cursor.before, end).begin});
  if (line.find("//") != std::string_view::npos) return {};
  const sl::Shader& shader = analysis.document.ir;
  std::string block;
  for (const sl::Places::Block& candidate : shader.places.blocks) {
    if (touches(candidate.body, cursor.offset)) block = lowerCase(slice(analysis.file.text, candidate.head));
  }
  if (block == "properties") return inProperties(line);
  if (block == "tags") return inTags(line.substr(line.rfind('{') + 1));
  if (!isInBrackets(line)) return block == "stencil" ? inStencil(line) : amongCommands(line);
  std::vector<Completion> found;
  found.reserve(shader.properties.size());
  for (const Property& property : shader.properties)
    found.push_back({property.name, Kind::Property, std::string(nameOf(property.type))});
  return found;
}

}  // namespace shaderlab::editor
