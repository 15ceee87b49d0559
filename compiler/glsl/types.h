// How deep GLSL's structs may be.
#pragma once

#include <algorithm>

#include "compiler/ir/type.h"

namespace shaderlab::glsl {

/// WebGL's limit on structs inside each other.
inline constexpr unsigned kDeepestStruct = 4;

inline unsigned structDepthOf(const ir::Type* type) {
  if (type->isArray()) return structDepthOf(type->element);
  unsigned deepest = 0;
  for (const ir::Field& field : type->fields) deepest = std::max(deepest, structDepthOf(field.type));
  return type->isStruct() ? deepest + 1 : 0;
}

inline bool isTooDeep(const ir::Type* type) {
  return type->depth > kDeepestStruct && structDepthOf(type) > kDeepestStruct;
}

}  // namespace shaderlab::glsl
