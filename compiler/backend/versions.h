// The versions of each language that may be asked for.
#pragma once

#include <array>
#include <cstdint>

namespace shaderlab {

inline constexpr std::array<std::uint32_t, 8> kGlslVersions = {330, 400, 410, 420, 430, 440, 450, 460};
inline constexpr std::array<std::uint32_t, 3> kEsslVersions = {300, 310, 320};
inline constexpr std::array<std::uint32_t, 5> kMslVersions = {20100, 20200, 20300, 20400, 30000};

}  // namespace shaderlab
