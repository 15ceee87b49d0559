// What the page shows beside the picture. page/api.js gives the shapes.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "tools/preview/viewer.h"

namespace shaderlab::preview {

/// The item's properties with the values that it starts with, its keyword sets, and the keywords that the view has on.
nlohmann::json inspect(Viewer& viewer, const View& view);

/// Each stage of each pass, with those keywords. For SPIR-V it is the GLSL that glslang is given.
nlohmann::json generatedCode(Viewer& viewer, const View& view, const std::string& target);

}  // namespace shaderlab::preview
