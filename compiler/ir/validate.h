// Checks the invariants of module.h. Tests run it after the type checker and after each pass.
#pragma once

#include <string>

#include "compiler/ir/module.h"

namespace shaderlab::ir {

/// Names the first expression or statement whose operands have the wrong types; empty where there is none.
std::string validate(const Function& function);

}  // namespace shaderlab::ir
