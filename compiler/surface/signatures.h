// The functions that a `#pragma surface` names, and what their parameters say about the shader.
#pragma once

#include "compiler/surface/surface.h"

namespace shaderlab::surface {

/// One of a model's functions.
struct Lighting {
  const ir::Function* function = nullptr;
  bool takesView = false;
  bool takesGI = false;  ///< Rather than a light's direction and attenuation.
};

/// Functions are null where the shader has none.
struct Signatures {
  const ir::Function* surface = nullptr;
  const ir::Function* vertex = nullptr;
  const ir::Function* tessellate = nullptr;
  const ir::Function* gatherLight = nullptr;  ///< The model's `_GI` function.
  Lighting forward;
  Lighting deferred;
  const ir::Type* attributes = nullptr;  ///< The struct of a vertex.
  const ir::Type* input = nullptr;
  const ir::Type* output = nullptr;
};

/// A function that is missing or has the wrong parameters is a fatal error.
Signatures readSignatures(const Directive& directive, const ir::Module& module, Reporter& reporter);

/// Null where the struct has no such member.
const ir::Field* findField(const ir::Type* type, std::string_view name);

/// The directive's blending, with `Automatic` settled by whether the model is physically based.
Blending settleBlending(const Directive& directive, const Signatures& signatures);

}  // namespace shaderlab::surface
