#include "compiler/driver/macros.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compiler/support/spelling.h"
#include "compiler/targets/targets.h"
#include "compiler/variants/shortcuts.h"

namespace shaderlab {
namespace {

constexpr std::array<std::string_view, kStageCount> kStageMacros = {"SHADER_STAGE_VERTEX",   "SHADER_STAGE_HULL",
                                                                    "SHADER_STAGE_DOMAIN",   "SHADER_STAGE_GEOMETRY",
                                                                    "SHADER_STAGE_FRAGMENT", "SHADER_STAGE_COMPUTE"};
/// The two of `Conventions`, and the range of depth.
constexpr std::array<std::string_view, 3> kSpaceMacros = {"UNITY_REVERSED_Z", "UNITY_UV_STARTS_AT_TOP",
                                                          "SHADERLAB_DEPTH_FROM_ZERO"};
constexpr std::size_t kFixedSwitches = kStageCount + kTargetCount + kSpaceMacros.size();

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

constexpr std::string_view kPassesWithMacros[] = {"FORWARDBASE",  "FORWARDADD",    "DEFERRED",
                                                  "SHADOWCASTER", "META",          "PREPASSBASE",
                                                  "PREPASSFINAL", "MOTIONVECTORS", "SRPDEFAULTUNLIT"};

/// The larger of the program's model and the target's. It looks at the target only where it is used.
constexpr std::string_view kAvailableModel =
    "#define SHADERLAB_API_MODEL (SHADER_AVAILABLE_TESSELLATION ? 50 : SHADER_AVAILABLE_COMPUTE ? 45 : 35)\n"
    "#define SHADER_TARGET_AVAILABLE (SHADER_TARGET > SHADERLAB_API_MODEL ? SHADER_TARGET : SHADERLAB_API_MODEL)\n";

/// The `SHADER_AVAILABLE_*` of what some target has. As switches, they part the targets only for a program that looks.
struct Availability {
  std::string macro;
  std::array<bool, kTargetCount> byTarget = {};
};

const std::vector<Availability>& availabilities() {
  static const std::vector<Availability> kAll = [] {
    std::vector<Availability> all;
    for (const std::string_view name : capabilityNames(capabilitiesOf(Target::Hlsl))) {
      Availability& entry = all.emplace_back(Availability{fmt::format("SHADER_AVAILABLE_{}", name)});
      for (std::size_t target = 0; target < kTargetCount; ++target) {
        const std::vector<std::string_view> had = capabilityNames(capabilitiesOf(static_cast<Target>(target)));
        entry.byTarget[target] = std::ranges::find(had, name) != had.end();
      }
    }
    return all;
  }();
  return kAll;
}

std::string capabilityMacros(Capabilities capabilities) {
  std::string text;
  for (const std::string_view name : capabilityNames(capabilities))
    text += fmt::format("#define SHADER_REQUIRE_{0} 1\n#define SHADER_AVAILABLE_{0} 1\n", name);
  return text;
}

std::string requirementMacros(const Pragmas& pragmas) {
  std::string text;
  for (const Requirement& requirement : combine(requirementsOf(pragmas))) {
    const std::string model = fmt::format("#define SHADER_TARGET {}\n", requirement.model);
    if (requirement.keywords.empty()) {
      text += model + capabilityMacros(requirement.capabilities);
    } else {
      text += fmt::format("#if defined({})\n#if SHADER_TARGET < {}\n{}#endif\n{}#endif\n",
                          fmt::join(requirement.keywords, ") || defined("), requirement.model, model,
                          capabilityMacros(requirement.capabilities));
    }
  }
  return text;
}

}  // namespace

std::string defineFor(std::string_view definition) {
  const std::size_t equals = std::min(definition.find('='), definition.size());
  return fmt::format("#define {} {}\n", definition.substr(0, equals),
                     equals < definition.size() ? definition.substr(equals + 1) : "1");
}

std::string projectMacros(const Project& project, std::uint32_t unityVersion, const Options& options) {
  std::string text =
      fmt::format("#define UNITY_VERSION {}\n", unityVersion) + defineFor("UNITY_NO_SCREENSPACE_SHADOWS");
  text += fmt::format("#define SHADERLAB_URP_VERSION {}\n", std::max(project.urpVersion.number, urp::kOldest));
  // The runtime sets one of these two keywords, as URP does from version 11. Before that, cascades came with both.
  if (project.urpVersion.number < 1100)
    text += "#ifdef _MAIN_LIGHT_SHADOWS_CASCADE\n" + defineFor("_MAIN_LIGHT_SHADOWS") + "#endif\n";
  text += kAvailableModel;
  if (unityVersion >= 60000000) text += defineFor("UNITY_PLATFORM_SUPPORTS_DEPTH_FETCH");
  if (project.colorSpace == ColorSpace::Gamma) text += defineFor("UNITY_COLORSPACE_GAMMA");
  const bool isMobile = std::any_of(options.defines.begin(), options.defines.end(),
                                    [](const std::string& d) { return d.starts_with("SHADER_API_MOBILE"); });
  for (const std::string_view macro : isMobile ? std::span<const std::string_view>() : kDesktopMacros)
    text += defineFor(macro);
  for (const std::string& define : options.defines) text += defineFor(define);
  return text;
}

std::string programMacros(const Pragmas& pragmas, std::string_view lightMode, std::uint32_t unityVersion) {
  std::string text = requirementMacros(pragmas);
  for (const std::string_view pass : kPassesWithMacros) {
    if (equalIgnoringCase(pass, lightMode)) text += defineFor("UNITY_PASS_" + std::string(pass));
  }
  for (const std::string& define : pragmas.defines) text += defineFor(define);

  Keywords uniforms;
  for (const KeywordSet& set : pragmas.keywordSets) {
    for (const Keywords& choice : set.choices) {
      for (const std::string& keyword : choice) {
        if (unityVersion >= 60000000) text += defineFor(keyword + "_KEYWORD_DECLARED");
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
  switches.reserve(kFixedSwitches + availabilities().size() + keywords.size());
  for (const std::string_view name : kStageMacros) switches.push_back({symbols.intern(name)});
  for (std::size_t target = 0; target < kTargetCount; ++target)
    switches.push_back({symbols.intern(traitsOf(static_cast<Target>(target)).macro)});
  for (const std::string_view name : kSpaceMacros) switches.push_back({symbols.intern(name)});
  for (const Availability& entry : availabilities()) switches.push_back({symbols.intern(entry.macro), true});
  for (const Switch& fixed : switches) keywords.erase(fixed.name->text);
  for (const std::string_view name : keywords) {
    if (startsWord(name[0]) && !dynamic.contains(name)) switches.push_back({symbols.intern(name), true});
  }
  return switches;
}

std::vector<bool> switchValues(std::span<const Switch> switches, const Keywords& keywords, Target target,
                               const Conventions& conventions) {
  std::vector<bool> values(switches.size());
  values[kStageCount + static_cast<std::size_t>(target)] = true;
  // Headers that are older than WebGPU refuse an API that they do not know.
  if (target == Target::Wgsl) values[kStageCount + static_cast<std::size_t>(Target::Spirv)] = true;
  values[kStageCount + kTargetCount] = conventions.reversedZ;
  values[kStageCount + kTargetCount + 1] = conventions.topLeftOrigin;
  values[kStageCount + kTargetCount + 2] = !isOpenGl(target);
  std::size_t i = kFixedSwitches;
  for (const Availability& entry : availabilities()) values[i++] = entry.byTarget[static_cast<std::size_t>(target)];
  for (; i < switches.size(); ++i) {
    values[i] = std::binary_search(keywords.begin(), keywords.end(), switches[i].name->text);
  }
  return values;
}

}  // namespace shaderlab
