// Unity's structs have many fields that a stage never touches, and each costs glslang and SPIRV-Cross time.
#pragma once

#include <unordered_set>

#include "compiler/lower/program.h"

namespace shaderlab::glsl {

/// The fields that are picked or given a value, and all those that anything outside the stage can see.
std::unordered_set<const ir::Field*> neededFieldsOf(const lower::StageProgram& program);

}  // namespace shaderlab::glsl
