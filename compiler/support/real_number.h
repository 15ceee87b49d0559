// Reads a decimal number, whatever the locale. Emscripten's and Apple's `std::from_chars` read only integers.
#pragma once

#include <string_view>

namespace shaderlab {

/// Reads the one that the text starts with, and gives its length: 0 for none. Out of range, it is infinite or zero.
std::size_t readReal(std::string_view text, double& value);

}  // namespace shaderlab
