// The renderer that `--api` names, for `render` and `preview`.
#pragma once

#include "shaderlab/options.h"
#include "shaderlab/scene_renderer.h"

namespace shaderlab::cli {

/// Vulkan's, where the name is empty.
Target targetOf(const std::string& api);
Options optionsFor(Target target, Options options);
/// Throws `frame::NoDriver`.
std::shared_ptr<SceneRenderer> makeRenderer(Target target,
                                            const std::function<void(std::string_view)>& onValidation = {});

/// Mesa's software driver spends far longer optimising a shader than drawing a picture with it. Other drivers ignore
/// this, and the user's own setting stands.
void preferQuickDriverCompiles();

}  // namespace shaderlab::cli
