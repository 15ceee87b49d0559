// The words that ShaderLab knows, each in its usual spelling: for the lowering, lints and completion.
#pragma once

#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace shaderlab::sl {

/// The keywords that begin a command.
std::span<const std::string_view> commandNames();

// clang-format off
inline constexpr std::string_view kTagNames[] = {
    "Queue", "RenderType", "RenderPipeline", "LightMode", "PassFlags", "RequireOptions", "DisableBatching",
    "ForceNoShadowCasting", "IgnoreProjector", "CanUseSpriteAtlas", "PreviewType", "PerformanceChecks"};
/// Of the built-in pipeline.
inline constexpr std::string_view kLightModes[] = {
    "Always", "ForwardBase", "ForwardAdd", "Deferred", "ShadowCaster", "ShadowCollector", "MotionVectors", "Meta",
    "Vertex", "VertexLM", "VertexLMRGBM", "PrePassBase", "PrePassFinal"};
inline constexpr std::pair<std::string_view, int> kQueues[] = {
    {"Background", 1000}, {"Geometry", 2000}, {"AlphaTest", 2450}, {"Transparent", 3000}, {"Overlay", 4000}};
/// In the order of the fields from `StateField::StencilRef`, and then the four that set both faces.
inline constexpr std::string_view kStencilSettings[] = {
    "Ref", "ReadMask", "WriteMask", "CompFront", "PassFront", "FailFront", "ZFailFront",
    "CompBack", "PassBack", "FailBack", "ZFailBack", "Comp", "Pass", "Fail", "ZFail"};
// clang-format on

/// The values of a tag that Unity or one of its pipelines acts on. A project may have more of its own.
std::vector<std::string_view> valuesOfTag(std::string_view name);

}  // namespace shaderlab::sl
