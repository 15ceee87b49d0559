#include "compiler/variants/shortcuts.h"

#include <algorithm>

namespace shaderlab {
namespace {

/// One keyword set of some shortcuts. Spaces part the shortcuts and the choices; `+` joins a choice's keywords.
struct Axis {
  std::string_view shortcuts;
  std::string_view choices;
  std::string_view feature;
};

constexpr Axis kAxes[] = {
    {"fwdbase fwdbase_fullshadows fwdbasealpha", "DIRECTIONAL"},
    {"fwdbase fwdbase_fullshadows fwdbasealpha prepassfinal", "_ LIGHTPROBE_SH"},
    {"fwdbase fwdbase_fullshadows", "_ SHADOWS_SCREEN"},
    {"fwdbase fwdbase_fullshadows fwdbasealpha", "_ VERTEXLIGHT_ON"},
    {"fwdbase fwdbase_fullshadows fwdbasealpha prepassfinal",
     "_ LIGHTMAP_ON LIGHTMAP_ON+DIRLIGHTMAP_COMBINED DYNAMICLIGHTMAP_ON DYNAMICLIGHTMAP_ON+DIRLIGHTMAP_COMBINED "
     "LIGHTMAP_ON+DYNAMICLIGHTMAP_ON LIGHTMAP_ON+DYNAMICLIGHTMAP_ON+DIRLIGHTMAP_COMBINED",
     "lightmaps"},
    {"fwdadd", "POINT DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE"},
    {"fwdadd_fullshadows lightpass",
     "POINT DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE DIRECTIONAL+SHADOWS_SCREEN "
     "DIRECTIONAL_COOKIE+SHADOWS_SCREEN SPOT+SHADOWS_DEPTH SPOT+SHADOWS_DEPTH+SHADOWS_SOFT POINT+SHADOWS_CUBE "
     "POINT+SHADOWS_CUBE+SHADOWS_SOFT POINT_COOKIE+SHADOWS_CUBE POINT_COOKIE+SHADOWS_CUBE+SHADOWS_SOFT"},
    {"fwdbase fwdbase_fullshadows fwdadd_fullshadows lightpass prepassfinal", "_ SHADOWS_SHADOWMASK", "lightmaps"},
    {"fwdbase fwdbase_fullshadows fwdbasealpha fwdadd_fullshadows lightpass", "_ LIGHTMAP_SHADOW_MIXING", "lightmaps"},
    {"prepassfinal", "_ UNITY_HDR_ON"},
    {"shadowcaster", "SHADOWS_DEPTH SHADOWS_CUBE"},
    {"shadowcollector", "_ SHADOWS_SPLIT_SPHERES"},
    {"shadowcollector", "_ SHADOWS_SINGLE_CASCADE"},
    {"fog", "_ FOG_LINEAR FOG_EXP FOG_EXP2", "fog"},
    {"instancing", "_ INSTANCING_ON", "instancing"},
    {"particles", "_ SOFTPARTICLES_ON"},
};

constexpr std::pair<std::string_view, std::string_view> kFilters[] = {
    {"nolightmap", "LIGHTMAP_ON"},
    {"nodirlightmap", "DIRLIGHTMAP_COMBINED"},
    {"nodynlightmap", "DYNAMICLIGHTMAP_ON"},
    {"noshadowmask", "SHADOWS_SHADOWMASK"},
    {"novertexlight", "VERTEXLIGHT_ON"},
    {"nolightprobe", "LIGHTPROBE_SH"},
    {"noshadow", "SHADOWS_SCREEN SHADOWS_DEPTH SHADOWS_CUBE SHADOWS_SHADOWMASK"},
};

Keywords split(std::string_view text, char separator) {
  Keywords parts;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find(separator, at), text.size());
    parts.emplace_back(text.substr(at, end - at));
    at = end + 1;
  }
  return parts;
}

}  // namespace

bool contains(std::span<const std::string> words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

void removeChoicesWith(KeywordSet& set, std::span<const std::string> keywords) {
  std::erase_if(set.choices, [&](const Keywords& choice) {
    return std::any_of(choice.begin(), choice.end(),
                       [&](const std::string& keyword) { return contains(keywords, keyword); });
  });
  if (set.choices.empty()) set.choices.emplace_back();
}

std::vector<std::string> shortcutNames() {
  std::vector<std::string> names;
  for (const Axis& axis : kAxes) std::ranges::move(split(axis.shortcuts, ' '), std::back_inserter(names));
  return names;
}

std::vector<KeywordSet> expandShortcut(std::string_view name, std::span<const std::string> filters) {
  std::vector<KeywordSet> sets;
  for (const Axis& axis : kAxes) {
    if (axis.shortcuts.find(name) == std::string_view::npos || !contains(split(axis.shortcuts, ' '), name)) continue;
    KeywordSet& set = sets.emplace_back(KeywordSet{.feature = std::string(axis.feature)});
    for (const std::string& choice : split(axis.choices, ' '))
      set.choices.push_back(choice == "_" ? Keywords() : split(choice, '+'));
    for (const auto& [filter, keywords] : kFilters) {
      if (contains(filters, filter)) removeChoicesWith(set, split(keywords, ' '));
    }
  }
  return sets;
}

}  // namespace shaderlab
