// How GLSL spells each intrinsic.
#pragma once

#include "compiler/targets/intrinsic_form.h"

namespace shaderlab::glsl {

/// An atomic's text is the end of its function's name.
const IntrinsicForm& formOf(ir::Intrinsic id);

}  // namespace shaderlab::glsl
