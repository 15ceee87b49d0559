// Every target's sets and bindings.
#pragma once

#include "shaderlab/options.h"
#include "shaderlab/reflection.h"

namespace shaderlab::glsl {

/// Sets the slot of each block and resource. A stage's slots do not depend on the other stages.
void assignSlots(Reflection& reflection, Stage stage, Target target, BindingModel model);

}  // namespace shaderlab::glsl
