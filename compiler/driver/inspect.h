#pragma once

#include "compiler/driver/shader_plan.h"

namespace shaderlab {

Inspection inspectShader(ShaderPlan plan, View view);

}  // namespace shaderlab
