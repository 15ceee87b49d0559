// Keyword sets: the axes along which a pass has variants.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace shaderlab {

using Keywords = std::vector<std::string>;

enum class KeywordKind : std::uint8_t {
  MultiCompile,
  ShaderFeature,
  DynamicBranch,  ///< Makes no variants: each keyword is an `int` uniform of the same name, 1 when enabled.
};

/// One pragma line, or one axis of a shortcut such as `multi_compile_fwdbase`. A variant makes one choice from each.
struct KeywordSet {
  std::vector<Keywords> choices;  ///< An empty choice enables nothing. Only shortcuts have several keywords in one.
  KeywordKind kind = KeywordKind::MultiCompile;
  bool local = false;  ///< Ignores global keywords.
  /// `fog`, `instancing` or `lightmaps` where `--with` decides whether the set is built; else empty.
  std::string feature;
  bool operator==(const KeywordSet&) const = default;
};

/// The choice that Unity takes: the largest whose keywords are all enabled, and the first where none is.
std::size_t choose(const KeywordSet& set, const std::function<bool(std::string_view)>& isEnabled);

}  // namespace shaderlab
