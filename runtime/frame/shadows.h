// Shadow maps.
#pragma once

#include "runtime/frame/frame.h"

namespace shaderlab::frame {

/// Fits the light's shadow, and gives it a map that is drawn when a pass first reads it. The light must not move in
/// memory during the frame.
void addShadowMap(Frame& frame, Light& light);

/// Draws the casters that the light reaches into a view of its shadow.
void drawCasters(Frame& frame, View& view, const Light& light, const std::function<bool(const Model&)>& isChosen = {});

}  // namespace shaderlab::frame
