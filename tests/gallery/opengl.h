// A forward renderer on Mesa's OpenGL and OpenGL ES, written as an engine would: on the runtime's public API alone.
#pragma once

#include <cstdint>
#include <map>

#include "shaderlab/vulkan/renderer.h"

namespace shaderlab::test {

/// Draws a square picture. The scene's materials are for `target`, and `images` has the picture of each handle.
Image drawWithOpenGl(const vulkan::Scene& scene, Target target, const std::map<std::uint64_t, Image>& images,
                     std::uint32_t size);

}  // namespace shaderlab::test
