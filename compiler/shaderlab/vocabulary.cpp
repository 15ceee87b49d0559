#include "compiler/shaderlab/vocabulary.h"

#include "runtime/ascii.h"

namespace shaderlab::sl {

std::vector<std::string_view> valuesOfTag(std::string_view name) {
  const auto is = [&](std::string_view known) { return equalIgnoringCase(name, known); };
  std::vector<std::string_view> values;
  // clang-format off
  if (is("LightMode")) {
    values = {"UniversalForward", "UniversalForwardOnly", "UniversalGBuffer", "Universal2D", "LightweightForward",
              "Lightweight2D", "SRPDefaultUnlit", "DepthOnly", "DepthNormals", "DepthNormalsOnly", "NormalsRendering",
              "XRMotionVectors", "Forward", "ForwardOnly", "GBuffer", "DepthForwardOnly", "SceneSelectionPass",
              "Picking", "ScenePickingPass", "Never"};
    values.insert(values.end(), std::begin(kLightModes), std::end(kLightModes));
  } else if (is("RenderType")) {
    values = {"Opaque", "Transparent", "TransparentCutout", "Background", "Overlay", "TreeOpaque", "TreeBark",
              "TreeLeaf", "TreeTransparentCutout", "TreeBillboard", "Grass", "GrassBillboard"};
  } else if (is("Queue")) {
    for (const auto& [queue, number] : kQueues) values.push_back(queue);
  }
  // clang-format on
  if (is("RenderPipeline")) values = {"UniversalPipeline", "LightweightPipeline", "HDRenderPipeline"};
  if (is("PreviewType")) values = {"Sphere", "Plane", "Skybox"};
  if (is("PassFlags")) values = {"OnlyDirectional"};
  if (is("RequireOptions")) values = {"SoftVegetation"};
  if (is("DisableBatching")) values = {"True", "False", "LODFading"};
  if (is("ForceNoShadowCasting") || is("IgnoreProjector") || is("CanUseSpriteAtlas") || is("PerformanceChecks"))
    values = {"True", "False"};
  return values;
}

}  // namespace shaderlab::sl
