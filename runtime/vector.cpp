#include "shaderlab/vector.h"

#include <cmath>

#include "runtime/algebra.h"

namespace shaderlab {

Mat4 transform(const Vec3& position, const Vec3& degrees, const Vec3& scale) {
  glm::mat4 matrix = translation(toGlm(position));
  for (const int axis : {1, 0, 2}) matrix = glm::rotate(matrix, glm::radians(degrees[axis]), glm::mat3(1)[axis]);
  return plain(glm::scale(matrix, toGlm(scale)));
}

// Above 1, Unity's conversion follows a plain power.
float srgbToLinear(float value) {
  if (value <= 0.04045F) return value / 12.92F;
  return value < 1 ? std::pow((value + 0.055F) / 1.055F, 2.4F) : std::pow(value, 2.2F);
}

float linearToSrgb(float value) {
  if (value <= 0.0031308F) return value * 12.92F;
  return value < 1 ? 1.055F * std::pow(value, 1 / 2.4F) - 0.055F : std::pow(value, 1 / 2.2F);
}

}  // namespace shaderlab
