// SetTexture commands, in the words of stdlib/include/shaderlab/fixed_function/stages.cginc.
#pragma once

#include <string>

#include "compiler/fixed_function/values.h"

namespace shaderlab::fixed_function {

/// `X(index, coordinates, look-up, constant colour, result)` for each stage.
std::string writeStages(const sl::FixedFunction& commands, Values& values);

}  // namespace shaderlab::fixed_function
