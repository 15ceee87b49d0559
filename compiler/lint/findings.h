// What linting one variant's program leaves, once its IR is gone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/ir/type.h"
#include "shaderlab/diagnostic.h"

namespace shaderlab::lint {

/// One that the user's code declares and reads.
struct Uniform {
  std::string name;
  std::string typeName;
  std::uint32_t address = 0;
  ir::TypeKind kind = ir::TypeKind::Scalar;
  std::optional<TextureShape> shape;  ///< Of a texture.
};

struct Findings {
  Diagnostics warnings;
  std::vector<Uniform> uniforms;
};

}  // namespace shaderlab::lint
