#pragma once

#include <cstdint>

namespace shaderlab {

/// Where a token came from.
struct Span {
  std::uint32_t address = 0;  ///< Where it is spelt.
  std::uint32_t origin = 0;   ///< The macro expansion that brought it, in the `Reporter`'s trail; 0 for none.
};

}  // namespace shaderlab
