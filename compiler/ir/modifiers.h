// The words that may stand before a declaration's type.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace shaderlab::ir {

enum class Modifier : std::uint8_t {
  Const,
  Static,
  Uniform,
  In,
  Out,
  InOut,
  Extern,
  Inline,
  Volatile,
  Precise,
  GroupShared,
  GloballyCoherent,
  RowMajor,
  ColumnMajor,
  Unorm,
  Snorm,
  NoInterpolation,
  NoPerspective,
  // From here on, the words can also be names.
  Centroid,
  Export,
  Sample,
  Linear,
  Shared,
  Point,
  Line,
  Triangle,
  LineAdjacency,
  TriangleAdjacency,
};

inline constexpr std::array<std::string_view, 28> kModifierNames = {
    "const",       "static",           "uniform",       "in",           "out",
    "inout",       "extern",           "inline",        "volatile",     "precise",
    "groupshared", "globallycoherent", "row_major",     "column_major", "unorm",
    "snorm",       "nointerpolation",  "noperspective", "centroid",     "export",
    "sample",      "linear",           "shared",        "point",        "line",
    "triangle",    "lineadj",          "triangleadj"};

struct Modifiers {
  std::uint32_t bits = 0;

  constexpr bool has(Modifier modifier) const { return (bits >> static_cast<int>(modifier) & 1) != 0; }
  constexpr void add(Modifier modifier) { bits |= 1U << static_cast<int>(modifier); }
  constexpr Modifiers operator|(Modifiers other) const { return {bits | other.bits}; }

  /// For a parameter: whether its value is copied in, and whether it is copied out.
  constexpr bool isInput() const { return !has(Modifier::Out) || has(Modifier::In) || has(Modifier::InOut); }
  constexpr bool isOutput() const { return has(Modifier::Out) || has(Modifier::InOut); }
};

}  // namespace shaderlab::ir
