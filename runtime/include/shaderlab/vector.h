// Vectors and matrices as plain arrays, so that any maths library's can be copied in.
#pragma once

#include <array>

namespace shaderlab {

using Vec2 = std::array<float, 2>;
using Vec3 = std::array<float, 3>;
using Vec4 = std::array<float, 4>;
/// Column by column; it multiplies a column vector.
using Mat4 = std::array<float, 16>;

inline constexpr Mat4 kIdentity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

/// Scales, turns by degrees about z, x and then y as Unity does, and moves.
Mat4 transform(const Vec3& position, const Vec3& degrees = {}, const Vec3& scale = {1, 1, 1});

float srgbToLinear(float value);
float linearToSrgb(float value);

}  // namespace shaderlab
