#include "runtime/frame/shadows.h"

#include <algorithm>

#include "runtime/frame/cascades.h"

namespace shaderlab::frame {
namespace {

/// URP's shaders shade nothing beyond the map's depth, and take each cascade to lie after the last. So its cascades are
/// fitted to the view alone, and the others to the casters where those are smaller.
Box boxToCover(const Frame& frame) {
  if (frame.scene().pipeline == RenderPipeline::Universal) return {glm::vec3(0), glm::vec3(1e18F)};
  std::optional<Box> all;
  for (const Item& item : frame.items.all()) {
    if (item.model->castsShadows) all = all ? merged(*all, item.box) : item.box;
  }
  return all.value_or(Box{});
}

void drawShadowMap(Frame& frame, const Light& light, const Shadow& shadow) {
  View& view = frame.createView(frame.camera());
  view.isAuxiliary = true;
  view.attachments = {.depth = shadow.map.handle, .area = wholeOf(shadow.map)};
  const bool isPoint = light.type == LightType::Point;
  for (std::uint32_t part = 0; part < (isPoint ? 6 : std::max(shadow.cascadeCount, 1U)); ++part) {
    if (isPoint) view.attachments.face = part;
    if (isPoint || part == 0) frame.emitter.clear(view.attachments, {}, view.context.farDepth());
    if (const std::uint32_t half = shadow.map.width / 2; shadow.cascadeCount > 1)
      view.attachments.area = {part % 2 * half, part / 2 * half, half, half};
    view.context.setShadowView(light, part);
    drawCasters(frame, view, light);
  }
}

}  // namespace

void drawCasters(Frame& frame, View& view, const Light& light, const std::function<bool(const Model&)>& isChosen) {
  const Frustum sides = frame.culls() ? Frustum::ofSides(view.context) : Frustum();
  for (const Item& item : frame.items.all()) {
    if (frame.culls() && item.model->isCulled && (!sides.touches(item.box) || !reaches(light, item.box))) continue;
    const LoadedPass* pass = frame.items.surfaceOf(item).shadowPass;
    if (pass && item.model->castsShadows && (!isChosen || isChosen(*item.model))) frame.draw(view, *pass, item);
  }
}

void addShadowMap(Frame& frame, Light& light) {
  const Scene& scene = frame.scene();
  Shadow& shadow = light.shadow.value();
  shadow.cascadeCount = 0;
  if (light.type == LightType::Directional) {
    const Texture& picture = frame.output().color;
    fitCascades(shadow, boxToCover(frame), scene.camera,
                static_cast<float>(picture.width) / static_cast<float>(picture.height), scene.shadows);
  }
  const bool isPoint = light.type == LightType::Point;
  const std::uint32_t size = scene.shadows.mapSize * (shadow.cascadeCount > 1 ? 2 : 1) / (isPoint ? 2 : 1);
  shadow.map = frame.emitter.createTarget(
      {size, size, TargetFormat::Shadow, 1, isPoint ? TextureShape::Cube : TextureShape::Flat},
      [&frame, &light](const Texture&) { drawShadowMap(frame, light, light.shadow.value()); });
}

}  // namespace shaderlab::frame
