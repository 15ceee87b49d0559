// Visiting a shader's passes.
#pragma once

#include "shaderlab/shader.h"

namespace shaderlab {

/// Those of each SubShader in order, and then those that its Fallback lends.
template <class Visit>
void forEachPass(const Shader& shader, Visit&& visit) {
  for (const SubShader& subshader : shader.subshaders) {
    for (const Pass& pass : subshader.passes) visit(pass);
  }
  if (!shader.fallback) return;
  for (const Pass& pass : shader.fallback->passes) visit(pass);
}

}  // namespace shaderlab
