// What tests of the compiler's output share.
#pragma once

#include <string>
#include <vector>

#include "shaderlab/compiler.h"

namespace shaderlab::test {

/// Has outside tools judge every program: SPIRV-Tools validates the SPIR-V, and Mesa links the GLSL and ESSL.
/// The slots that the reflection gives for MSL and HLSL must stand in their text. Empty where all is well.
std::string faultsIn(const Shader& shader);

/// A line for each: `12: error: message`.
std::string listed(const Diagnostics& diagnostics);

/// The paths of a folder's files with that extension, sorted. Throws where there are none.
std::vector<std::string> filesIn(const std::string& folder, const std::string& extension);

}  // namespace shaderlab::test
