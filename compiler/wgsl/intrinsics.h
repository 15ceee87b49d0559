// How WGSL spells each intrinsic.
#pragma once

#include "compiler/targets/intrinsic_form.h"

namespace shaderlab::wgsl {

/// The hole {U} is the arguments' type with unsigned scalars, and {P} is a pointer to the first argument.
const IntrinsicForm& formOf(ir::Intrinsic id);

}  // namespace shaderlab::wgsl
