// Between the public plain arrays and glm.
#pragma once

#include <bit>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/glm.hpp>

#include "shaderlab/vector.h"

namespace shaderlab {

inline glm::vec3 toGlm(const Vec3& v) { return {v[0], v[1], v[2]}; }
inline glm::vec4 toGlm(const Vec4& v) { return {v[0], v[1], v[2], v[3]}; }
inline glm::mat4 toGlm(const Mat4& m) { return std::bit_cast<glm::mat4>(m); }
inline Vec3 plain(const glm::vec3& v) { return {v.x, v.y, v.z}; }
inline Vec4 plain(const glm::vec4& v) { return {v.x, v.y, v.z, v.w}; }
inline Vec4 plain(const glm::vec3& v, float w) { return {v.x, v.y, v.z, w}; }
inline Mat4 plain(const glm::mat4& m) { return std::bit_cast<Mat4>(m); }

inline glm::mat4 scaling(const glm::vec3& factors) { return glm::scale(glm::mat4(1), factors); }
inline glm::mat4 translation(const glm::vec3& offset) { return glm::translate(glm::mat4(1), offset); }
inline glm::mat4 mirrorZ() { return scaling({1, 1, -1}); }

/// From a left-handed frame that looks along +z to the world. Any `up` serves where it is parallel to `forward`.
inline glm::mat4 frameAt(const glm::vec3& position, glm::vec3 forward, const glm::vec3& up = {0, 1, 0}) {
  forward = glm::normalize(forward);
  glm::vec3 right = glm::cross(up, forward);
  if (glm::dot(right, right) < 1e-12F) right = glm::cross(glm::vec3(forward.z, forward.x, -forward.y), forward);
  right = glm::normalize(right);
  return {glm::vec4(right, 0), glm::vec4(glm::cross(forward, right), 0), glm::vec4(forward, 0), glm::vec4(position, 1)};
}

}  // namespace shaderlab
