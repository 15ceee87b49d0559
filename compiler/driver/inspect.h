#pragma once

#include "compiler/driver/shader_context.h"

namespace shaderlab {

Inspection inspectShader(ShaderContext context, View view);
VariantCounts countVariants(ShaderContext context);

}  // namespace shaderlab
