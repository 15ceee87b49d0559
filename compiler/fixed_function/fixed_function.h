// A pass without a program, as a program. The code itself is in stdlib/include/shaderlab/fixed_function/.
#pragma once

#include <span>
#include <string>

#include "compiler/shaderlab/shader_ir.h"

namespace shaderlab::fixed_function {

/// The text of a CGPROGRAM, pragmas included, that draws what the pass's commands describe.
std::string writeProgram(const sl::Pass& pass, std::span<const Property> properties);

}  // namespace shaderlab::fixed_function
