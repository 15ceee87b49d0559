#include "compiler/driver/macros.h"

#include <algorithm>
#include <set>

#include "compiler/support/spelling.h"
#include "compiler/variants/shortcuts.h"

namespace shaderlab {
namespace {

/// By `Stage`, by `Target`, and the two of `Conventions`.
constexpr std::array<std::string_view, kStageCount + kTargetCount + 2> kFixedSwitches = {
    "SHADER_STAGE_VERTEX",   "SHADER_STAGE_HULL",    "SHADER_STAGE_DOMAIN", "SHADER_STAGE_GEOMETRY",
    "SHADER_STAGE_FRAGMENT", "SHADER_STAGE_COMPUTE", "SHADER_API_VULKAN",   "SHADER_API_GLCORE",
    "SHADER_API_GLES3",      "SHADER_API_METAL",     "SHADER_API_D3D11",    "UNITY_REVERSED_Z",
    "UNITY_UV_STARTS_AT_TOP"};

/// What Unity's highest tier of desktop graphics has on.
constexpr std::string_view kDesktopMacros[] = {"SHADER_API_DESKTOP",
                                               "UNITY_PBS_USE_BRDF1",
                                               "UNITY_SPECCUBE_BOX_PROJECTION",
                                               "UNITY_SPECCUBE_BLENDING",
                                               "UNITY_ENABLE_DETAIL_NORMALMAP",
                                               "UNITY_ENABLE_REFLECTION_BUFFERS",
                                               "UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS",
                                               "UNITY_LIGHT_PROBE_PROXY_VOLUME",
                                               "UNITY_LIGHTMAP_FULL_HDR"};

constexpr std::string_view kPassesWithMacros[] = {"FORWARDBASE", "FORWARDADD",  "DEFERRED",    "SHADOWCASTER",
                                                  "META",        "PREPASSBASE", "PREPASSFINAL"};

unsigned shaderModelOf(const Pragmas& pragmas) {
  unsigned model = 0;
  for (const Pragmas::Model& given : pragmas.models) model = std::max(model, given.keywords.empty() ? given.number : 0);
  if (model == 0) model = 25;
  if (pragmas.entry(Stage::Geometry).symbol != nullptr) model = std::max(model, 40U);
  if (pragmas.entry(Stage::Hull).symbol != nullptr) model = std::max(model, 46U);
  return pragmas.kernels.empty() ? model : 50;
}

}  // namespace

std::string defineFor(std::string_view definition) {
  const std::size_t equals = std::min(definition.find('='), definition.size());
  return fmt::format("#define {} {}\n", definition.substr(0, equals),
                     equals < definition.size() ? definition.substr(equals + 1) : "1");
}

std::string projectMacros(const Project& project, const Options& options) {
  std::string text =
      fmt::format("#define UNITY_VERSION {}\n", project.unityVersion) + defineFor("UNITY_NO_SCREENSPACE_SHADOWS");
  if (project.colorSpace == ColorSpace::Gamma) text += defineFor("UNITY_COLORSPACE_GAMMA");
  const bool isMobile = std::any_of(options.defines.begin(), options.defines.end(),
                                    [](const std::string& d) { return d.starts_with("SHADER_API_MOBILE"); });
  for (const std::string_view macro : isMobile ? std::span<const std::string_view>() : kDesktopMacros)
    text += defineFor(macro);
  for (const std::string& define : options.defines) text += defineFor(define);
  return text;
}

std::string programMacros(const Pragmas& pragmas, std::string_view lightMode, const Project& project) {
  const unsigned model = shaderModelOf(pragmas);
  std::string text = fmt::format("#define SHADER_TARGET {}\n", model);
  std::vector<Pragmas::Model> models = pragmas.models;
  models.push_back({35, {"INSTANCING_ON", "PROCEDURAL_INSTANCING_ON"}});
  for (const Pragmas::Model& conditional : models) {
    for (const std::string& keyword : conditional.number > model ? conditional.keywords : Keywords()) {
      text += fmt::format(
          "#if defined({0}) && SHADER_TARGET < {1}\n#undef SHADER_TARGET\n#define SHADER_TARGET {1}\n#endif\n", keyword,
          conditional.number);
    }
  }
  for (const std::string_view pass : kPassesWithMacros) {
    if (equalIgnoringCase(pass, lightMode)) text += defineFor("UNITY_PASS_" + std::string(pass));
  }
  for (const std::string& define : pragmas.defines) text += defineFor(define);

  Keywords uniforms;
  for (const KeywordSet& set : pragmas.keywordSets) {
    for (const Keywords& choice : set.choices) {
      for (const std::string& keyword : choice) {
        if (project.unityVersion >= 60000000) text += defineFor(keyword + "_KEYWORD_DECLARED");
        if (set.kind == KeywordKind::DynamicBranch && !contains(uniforms, keyword))
          text += fmt::format("int {};\n", uniforms.emplace_back(keyword));
      }
    }
  }
  return text;
}

std::vector<Switch> switchesFor(std::span<const KeywordSet> sets, SymbolTable& symbols) {
  std::set<std::string_view> keywords, dynamic;
  for (const KeywordSet& set : sets) {
    for (const Keywords& choice : set.choices)
      (set.kind == KeywordKind::DynamicBranch ? dynamic : keywords).insert(choice.begin(), choice.end());
  }
  std::vector<Switch> switches;
  switches.reserve(kFixedSwitches.size() + keywords.size());
  for (const std::string_view name : kFixedSwitches) switches.push_back({symbols.intern(name)});
  for (const std::string_view name : keywords) {
    const bool isFixed = std::find(kFixedSwitches.begin(), kFixedSwitches.end(), name) != kFixedSwitches.end();
    if (startsWord(name[0]) && !isFixed && !dynamic.contains(name)) switches.push_back({symbols.intern(name), true});
  }
  return switches;
}

std::vector<bool> switchValues(std::span<const Switch> switches, const Keywords& keywords, Target target,
                               const Conventions& conventions) {
  std::vector<bool> values(switches.size());
  values[kStageCount + static_cast<std::size_t>(target)] = true;
  values[kStageCount + kTargetCount] = conventions.reversedZ;
  values[kStageCount + kTargetCount + 1] = conventions.topLeftOrigin;
  for (std::size_t i = kFixedSwitches.size(); i < switches.size(); ++i) {
    values[i] = std::binary_search(keywords.begin(), keywords.end(), switches[i].name->text);
  }
  return values;
}

}  // namespace shaderlab
