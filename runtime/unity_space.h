// Shaders see Unity's left-handed world. A right-handed engine's is the same with z negated.
#pragma once

#include "runtime/algebra.h"
#include "shaderlab/target.h"

namespace shaderlab {

inline glm::vec3 inUnity(const Conventions& conventions, const Vec3& vector) {
  return {vector[0], vector[1], conventions.rightHanded ? -vector[2] : vector[2]};
}

/// Unity's views look down -z, as OpenGL's do.
inline glm::mat4 viewOf(const glm::mat4& frame) { return mirrorZ() * glm::inverse(frame); }

}  // namespace shaderlab
