// The render state of a pass.
#pragma once

namespace shaderlab {

struct RenderState {};

}  // namespace shaderlab
