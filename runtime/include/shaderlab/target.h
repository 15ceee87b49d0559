// The stages and targets that code is compiled for, and the conventions that it is compiled under.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace shaderlab {

/// In pipeline order.
enum class Stage : std::uint8_t { Vertex, Hull, Domain, Geometry, Fragment, Compute };
inline constexpr std::array<std::string_view, 6> kStageNames = {"vertex",   "hull",     "domain",
                                                                "geometry", "fragment", "compute"};
inline constexpr std::size_t kStageCount = kStageNames.size();

enum class Target : std::uint8_t { Spirv, Glsl, Essl, Msl, Hlsl, Wgsl };
inline constexpr std::array<std::string_view, 6> kTargetNames = {"spirv", "glsl", "essl", "msl", "hlsl", "wgsl"};
inline constexpr std::array<std::string_view, 6> kTargetExtensions = {"spv", "glsl", "essl", "metal", "hlsl", "wgsl"};
inline constexpr std::size_t kTargetCount = kTargetNames.size();

constexpr std::string_view nameOf(Stage stage) { return kStageNames[static_cast<std::size_t>(stage)]; }
constexpr std::string_view nameOf(Target target) { return kTargetNames[static_cast<std::size_t>(target)]; }

/// Whose clip space has depth from -1, and whose rows go up.
constexpr bool isOpenGl(Target target) { return target == Target::Glsl || target == Target::Essl; }

/// The enumerator whose entry in `names` is `name`.
template <class Enum, std::size_t N>
constexpr std::optional<Enum> fromName(const std::array<std::string_view, N>& names, std::string_view name) {
  for (std::size_t i = 0; i < N; ++i) {
    if (names[i] == name) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

enum class ColorSpace : std::uint8_t { Linear, Gamma };

/// How an engine lays out space. The compiler reads `reversedZ`, `topLeftOrigin` and `flipY`; the runtime
/// absorbs the rest in the uniforms and the render state, so that shaders see Unity's world.
struct Conventions {
  bool reversedZ = true;          ///< The near plane has depth 1: `UNITY_REVERSED_Z`.
  bool topLeftOrigin = true;      ///< Row 0 of a render target is its top: `UNITY_UV_STARTS_AT_TOP`.
  bool flipY = false;             ///< The code negates clip-space Y, for Vulkan without a negative viewport.
  bool counterClockwise = false;  ///< The engine's front faces wind counter-clockwise.
  bool rightHanded = false;       ///< The engine's world is right-handed.

  /// Unity's conventions on the target's API.
  static constexpr Conventions unity(Target target) {
    return {.reversedZ = !isOpenGl(target), .topLeftOrigin = !isOpenGl(target)};
  }
  bool operator==(const Conventions&) const = default;
};

}  // namespace shaderlab
