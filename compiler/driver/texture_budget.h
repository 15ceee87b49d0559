// Metal, Direct3D and OpenGL allow a stage few samplers, and all-purpose shaders declare more. A texture that no
// material sets always reads as its default colour, so that colour can stand in the code in its place.
#pragma once

#include "compiler/driver/workspace.h"
#include "compiler/lower/lower.h"

namespace shaderlab {

/// The texture properties that are not among `used`, the last declared first.
lower::FixedTextures unusedTextures(const Shader& shader, std::span<const std::string> used);

/// Whether a stage samples more textures than the target allows.
bool exceedsSamplers(const LinkedStages& stages, Target target);

/// As few of the candidates, in their order, as bring the stages within the limit; or all that are of any help.
lower::FixedTextures texturesToFix(const LinkedStages& stages, Target target, const lower::FixedTextures& candidates);

/// What the target lacks, for the message.
std::string_view describeSamplerLimit(Target target);

}  // namespace shaderlab
