#include "compiler/variants/pragmas.h"

#include <algorithm>

#include "compiler/preprocess/number.h"
#include "compiler/variants/shortcuts.h"

namespace shaderlab {
namespace {

/// `check` compiles a variant for each, and each variant may list half of them.
constexpr std::size_t kMostKeywords = 4096;

constexpr std::pair<std::string_view, KeywordKind> kKeywordPragmas[] = {{"multi_compile", KeywordKind::MultiCompile},
                                                                        {"shader_feature", KeywordKind::ShaderFeature},
                                                                        {"dynamic_branch", KeywordKind::DynamicBranch}};

constexpr std::pair<std::string_view, std::string_view> kInstancingOptions[] = {
    {"procedural:", "UNITY_INSTANCING_PROCEDURAL_FUNC="},
    {"assumeuniformscaling", "UNITY_ASSUME_UNIFORM_SCALING"},
    {"maxcount:", "UNITY_MAX_INSTANCE_COUNT="},
    {"forcemaxcount:", "UNITY_FORCE_MAX_INSTANCE_COUNT="},
    {"nomatrices", "UNITY_DONT_INSTANCE_OBJECT_MATRICES"},
    {"lodfade", "UNITY_INSTANCED_LOD_FADE"},
};

/// Keywords that Unity strips unless the project uses the feature, also where a shader declares them by hand.
constexpr std::pair<std::string_view, std::string_view> kFeatureKeywords[] = {
    {"FOG_LINEAR", "fog"},
    {"FOG_EXP", "fog"},
    {"FOG_EXP2", "fog"},
    {"INSTANCING_ON", "instancing"},
    {"DOTS_INSTANCING_ON", "instancing"},
    {"LIGHTMAP_ON", "lightmaps"},
    {"DYNAMICLIGHTMAP_ON", "lightmaps"},
    {"DIRLIGHTMAP_COMBINED", "lightmaps"},
    {"LIGHTMAP_SHADOW_MIXING", "lightmaps"},
    {"SHADOWS_SHADOWMASK", "lightmaps"},
    {"_MIXED_LIGHTING_SUBTRACTIVE", "lightmaps"},
    {"EDITOR_VISUALIZATION", "lightmaps"},
};

/// `vertex:vert` is one word, also where it is typed with spaces. A stray `;` or `,` is dropped.
std::vector<std::string> wordsOf(std::span<const Token> tokens) {
  std::vector<std::string> words;
  bool joins = false;
  for (const Token& token : tokens) {
    if (token.is(Tok::Semicolon) || token.is(Tok::Comma)) {
      joins = false;
      continue;
    }
    const bool isJoint = token.is(Tok::Colon) || token.is(Tok::Assign);
    if (words.empty() ||
        (!isJoint && (!joins || (token.afterSpace && words.back().back() != ':' && words.back().back() != '='))))
      words.emplace_back();
    words.back() += token.text();
    joins = true;
  }
  return words;
}

std::string featureOf(const KeywordSet& set) {
  std::string_view feature;
  std::size_t others = 0;
  for (const Keywords& choice : set.choices) {
    const auto* known = std::find_if(std::begin(kFeatureKeywords), std::end(kFeatureKeywords),
                                     [&](const auto& entry) { return contains(choice, entry.first); });
    if (known != std::end(kFeatureKeywords)) {
      feature = known->second;
    } else {
      ++others;
    }
  }
  return std::string(others == 1 ? feature : "");  // The one other choice is the feature off.
}

void addSet(Pragmas& pragmas, KeywordSet set) {
  const auto sameChoices = [&](const KeywordSet& other) { return other.choices == set.choices; };
  const bool isVoid = set.choices.size() == 1 && set.choices[0].empty();
  if (isVoid || set.choices.empty()) return;
  const auto same = std::find_if(pragmas.keywordSets.begin(), pragmas.keywordSets.end(), sameChoices);
  if (same == pragmas.keywordSets.end()) {
    pragmas.keywordSets.push_back(std::move(set));
  } else if (set.kind != KeywordKind::ShaderFeature && same->kind != KeywordKind::DynamicBranch) {
    same->kind = set.kind;
  }
}

void readKeywords(Pragmas& pragmas, KeywordKind kind, std::string_view suffix, const std::vector<std::string>& words) {
  KeywordSet set{.kind = kind, .local = suffix.starts_with("_local")};
  if (set.local) suffix.remove_prefix(std::string_view("_local").size());
  // A stage suffix has no effect on Vulkan and GL, where all stages are compiled together.
  if (!suffix.empty() && !fromName<Stage>(kStageNames, suffix.substr(1))) {
    if (kind != KeywordKind::MultiCompile) return;
    for (KeywordSet& expanded : expandShortcut(suffix.substr(1), words)) addSet(pragmas, std::move(expanded));
    return;
  }
  if (kind != KeywordKind::MultiCompile && words.size() == 1) set.choices.emplace_back();
  for (const std::string& word : words) {
    if (!std::all_of(word.begin(), word.end(), continuesWord)) continue;
    const Keywords choice = word.find_first_not_of('_') == std::string::npos ? Keywords() : Keywords{word};
    if (std::find(set.choices.begin(), set.choices.end(), choice) == set.choices.end()) set.choices.push_back(choice);
  }
  set.feature = featureOf(set);
  addSet(pragmas, std::move(set));
}

void readModel(Pragmas& pragmas, const std::vector<std::string>& words) {
  if (words.empty()) return;
  const std::string_view text = words[0];
  const std::optional<Number> number = parseNumber(text.starts_with("gl")      ? "4.6"
                                                   : text.starts_with("es3.1") ? "4.5"
                                                   : text.starts_with("es3")   ? "3.5"
                                                                               : text);
  if (!number) return;
  const double model = std::min(number->isInteger() ? static_cast<double>(number->integer) : number->real, 9.0);
  pragmas.requirements.push_back(
      requireModel(static_cast<unsigned>(model * 100 + 5) / 10, {words.begin() + 1, words.end()}));
}

/// `#pragma require NAME... : KEYWORD...`
void readRequire(Pragmas& pragmas, std::span<const Token> tokens) {
  const auto colon = std::ranges::find(tokens, Tok::Colon, &Token::kind);
  const Keywords keywords = colon != tokens.end() ? wordsOf({colon + 1, tokens.end()}) : Keywords();
  pragmas.requirements.push_back(requireCapabilities(wordsOf({tokens.begin(), colon}), keywords));
}

void readInstancingOptions(Pragmas& pragmas, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    for (const auto& [option, define] : kInstancingOptions) {
      if (option.ends_with(':') ? word.starts_with(option) : word == option)
        pragmas.defines.push_back(std::string(define) + word.substr(option.size()));
    }
  }
}

/// Where a pasted space would make a pragma say something else. What trails a whole pragma is junk, as in Unity.
void refuseStrayCharacters(std::span<const Token> tokens, Reporter& reporter) {
  const std::string_view name = tokens[0].text();
  const bool isList = name == "surface" || declaresKeywords(name);
  const std::size_t counted = isList ? tokens.size() - 1
                              : name == "target" || name == "kernel" || fromName<Stage>(kStageNames, name) ? 2
                                                                                                           : 1;
  for (std::size_t i = 0; i < std::min(counted, tokens.size() - 1); ++i) {
    if (!tokens[i].is(Tok::Stray) || tokens[i].text().size() == 1 || tokens[i + 1].is(Tok::Stray)) continue;
    reporter.fatal(DiagnosticKind::Pragma, tokens[i].span(), "{}", describeStrayCharacter(tokens[i].text()));
  }
}

void readPragma(Pragmas& pragmas, std::span<const Token> tokens) {
  const std::string_view name = tokens[0].text();
  const std::vector<std::string> words = wordsOf(tokens.subspan(1));
  const auto append = [&](std::vector<std::string>& list) { list.insert(list.end(), words.begin(), words.end()); };
  if (const std::optional<Stage> stage = fromName<Stage>(kStageNames, name);
      stage && stage != Stage::Compute && tokens.size() > 1) {
    pragmas.entries[static_cast<std::size_t>(*stage)] = tokens[1];
  }
  if (name == "kernel" && !words.empty()) pragmas.kernels.push_back({words, tokens[1].span()});
  if (name == "surface") pragmas.surface = {words, tokens[0].span()};
  if (name == "target") readModel(pragmas, words);
  if (name == "require") readRequire(pragmas, tokens.subspan(1));
  if (name == "skip_variants") append(pragmas.skippedKeywords);
  if (name == "only_renderers") append(pragmas.onlyRenderers);
  if (name == "exclude_renderers") append(pragmas.excludeRenderers);
  if (name == "instancing_options") readInstancingOptions(pragmas, words);
  for (const auto& [prefix, kind] : kKeywordPragmas) {
    if (name.starts_with(prefix)) readKeywords(pragmas, kind, name.substr(prefix.size()), words);
  }
}

}  // namespace

bool declaresKeywords(std::string_view pragma) {
  return std::ranges::any_of(kKeywordPragmas, [&](const auto& entry) { return pragma.starts_with(entry.first); });
}

const std::vector<std::string>& pragmaNames() {
  static const std::vector<std::string> kNames = [] {
    // clang-format off
    std::vector<std::string> names = {
        "vertex", "hull", "domain", "geometry", "fragment", "kernel", "surface", "target", "require", "skip_variants",
        "only_renderers", "exclude_renderers", "instancing_options", "once", "pack_matrix",
        // These change nothing here.
        "warning", "message", "def", "debug", "fragmentoption", "profileoption", "glsl", "glsl_es2",
        "glsl_no_auto_normalization", "prefer_hlslcc", "hlslcc_bytecode_disassembly", "enable_d3d11_debug_symbols",
        "enable_debug_symbols", "skip_optimizations", "disable_fastmath", "editor_sync_compilation", "enable_cbuffer",
        "use_dxc", "never_use_dxc", "raytracing", "max_recursion_depth", "hardware_tier_variants", "rendertarget_format_hint"};
    // clang-format on
    for (const auto& [prefix, kind] : kKeywordPragmas) {
      for (const std::string& scoped : {std::string(prefix), std::string(prefix) + "_local"}) {
        names.insert(names.end(), {scoped, scoped + "_raytracing"});
        for (const std::string_view stage : kStageNames) names.push_back(fmt::format("{}_{}", scoped, stage));
      }
    }
    for (const std::string& shortcut : shortcutNames()) names.push_back("multi_compile_" + shortcut);
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  }();
  return kNames;
}

std::vector<Requirement> requirementsOf(const Pragmas& pragmas) {
  std::vector<Requirement> stated = pragmas.requirements;
  if (pragmas.entry(Stage::Geometry).symbol != nullptr) stated.push_back(requireModel(40));
  if (pragmas.entry(Stage::Hull).symbol != nullptr) stated.push_back(requireModel(46));
  if (!pragmas.kernels.empty()) stated.push_back(requireModel(50));
  return stated;
}

Pragmas readPragmas(std::span<const Item* const> items, Reporter& reporter) {
  Pragmas pragmas;
  std::size_t keywords = 0;
  for (const Item* item : items) {
    if (declaresKeywords(item->tokens[0].text())) keywords += item->tokens.size() - 1;
    if (keywords > kMostKeywords) {
      reporter.fatal(DiagnosticKind::Limit, item->tokens[0].span(), "this program's pragmas list more than {} keywords",
                     kMostKeywords);
    }
    refuseStrayCharacters(item->tokens, reporter);
    readPragma(pragmas, item->tokens);
  }
  const bool isProcedural = std::any_of(pragmas.defines.begin(), pragmas.defines.end(), [](const std::string& define) {
    return define.starts_with(kInstancingOptions[0].second);
  });
  for (KeywordSet& set : pragmas.keywordSets) {
    if (isProcedural && set.choices.back() == Keywords{"INSTANCING_ON"})
      set.choices.push_back({"PROCEDURAL_INSTANCING_ON"});
    removeChoicesWith(set, pragmas.skippedKeywords);
  }
  return pragmas;
}

}  // namespace shaderlab
