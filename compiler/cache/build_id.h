#pragma once

#include <string_view>

namespace shaderlab {

/// Differs between any two builds of the compiler whose output could differ.
std::string_view buildId();

}  // namespace shaderlab
