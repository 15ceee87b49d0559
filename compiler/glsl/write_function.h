#pragma once

#include "compiler/glsl/spelling.h"

namespace shaderlab::glsl {

void writeFunction(Spelling& spelling, const ir::Function& function, std::string& out);

}  // namespace shaderlab::glsl
