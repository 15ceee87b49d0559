// A syntax tree to typed IR, by FXC's rules for shader model 5.0 with the Direct3D 9 forms allowed.
#pragma once

#include <functional>
#include <vector>

#include "compiler/ir/module.h"
#include "compiler/source/reporter.h"
#include "compiler/typecheck/annotations.h"

namespace shaderlab {

/// Names that the program declares outside the given declarations. Asked for only to suggest a spelling.
using OtherNames = std::function<std::vector<std::string_view>()>;

/// Fills `module`, which is whole only if nothing was reported. Its names point into the tree's.
void typecheck(const ast::Program& program, ir::Module& module, Reporter& reporter, OtherNames otherNames,
               Annotations* annotations = nullptr);

/// The built-in methods of a texture, buffer or stream.
std::vector<std::string_view> methodsOf(const ir::Type* object);

}  // namespace shaderlab
