#include "runtime/frame/urp/pipeline.h"

#include "runtime/frame/camera_textures.h"
#include "runtime/light_modes.h"
#include "runtime/name_literal.h"

namespace shaderlab::frame {

void UrpPipeline::begin() {
  passes_.clear();
  for (Surface& surface : frame_.items.surfaces()) choosePasses(surface);

  // Every view starts from the camera's, so skies and effects see the lights too.
  additional_.begin();
  Context& camera = frame_.camera().context;
  camera.setLight(lights_.main(), false);
  camera.setUrpLights(lights_.main(), additional_.all());

  addDepthTexture(frame_);
  frame_.setGlobalTexture(
      "_CameraNormalsTexture"_name,
      frame_.createTarget(TargetFormat::Float, [this](const Texture& target) { drawNormals(target); }));
}

void UrpPipeline::choosePasses(Surface& surface) {
  CameraPasses& passes = passes_.emplace_back();
  static_assert(std::tuple_size_v<CameraPasses> == kUrpModes.size());
  if (!surface.subshader) return;
  for (const LoadedPass& pass : surface.subshader->passes) {
    const std::size_t place = urpPlaceOf(pass.lightMode());
    if (place == passes.size() || passes[place] || pass.pass().kind == PassKind::Grab) continue;
    if (surface.material->isEnabled(pass)) passes[place] = &pass;
  }
  // URP copies the picture's depth where it has no prepass, so a shader with no DepthOnly pass is there too.
  surface.depthPass = surface.passFor("DepthOnly");
  for (auto pass = passes.rbegin(); !surface.depthPass && pass != passes.rend(); ++pass) surface.depthPass = *pass;
}

void UrpPipeline::drawNormals(const Texture& target) {
  View& view = frame_.createTextureView(
      {{target.handle}, frame_.createTarget(TargetFormat::Depth).handle, wholeOf(target)}, true);
  frame_.emitter.clear(view.attachments, Vec4{}, view.context.farDepth());
  for (const Item* item : frame_.items.opaque()) {
    for (const std::string_view mode : {"DepthNormals", "DepthNormalsOnly"}) {
      if (const LoadedPass* pass = frame_.items.surfaceOf(*item).passFor(mode)) frame_.draw(view, *pass, *item);
    }
  }
}

void UrpPipeline::draw() {
  View& picture = frame_.openPicture(frame_.samplesFor(isUrpPass));
  unshadowed_ = nullptr;
  for (const Item* item : frame_.items.opaque()) draw(picture, *item);
  skybox_.draw(frame_, picture);
  if (frame_.scene().opaqueTexture) {
    const Texture opaque = frame_.createTarget(TargetFormat::Output);
    frame_.emitter.copy(picture.attachments.colors[0], opaque.handle);
    frame_.setGlobalTexture("_CameraOpaqueTexture"_name, opaque);
  }
  for (const Item* item : frame_.items.transparent()) {
    frame_.emitter.mark(item->order);
    draw(picture, *item);
  }
  frame_.closePicture(picture);
}

void UrpPipeline::draw(View& picture, const Item& item) {
  if (!item.model->receivesShadows && !unshadowed_) {
    unshadowed_ = &frame_.createView(picture);
    unshadowed_->context.setUrpLights(lights_.main(), additional_.all(), false);
  }
  View& view = item.model->receivesShadows ? picture : *unshadowed_;
  additional_.choose(view.context, item.box);
  for (const LoadedPass* pass : passes_[item.surface]) {
    if (pass) frame_.draw(view, *pass, item);
  }
}

}  // namespace shaderlab::frame
