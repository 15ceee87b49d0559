#pragma once

#include "compiler/backend/spirv.h"

namespace shaderlab::backend {

/// glslang takes a vector apart to put it into a longer one. This puts it in whole, which spirv-opt never does, and
/// saves SPIRV-Cross a temporary and with it a second pass.
void keepVectorsWhole(Words& words);

}  // namespace shaderlab::backend
