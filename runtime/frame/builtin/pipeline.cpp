#include "runtime/frame/builtin/pipeline.h"

namespace shaderlab::frame {

void BuiltinPipeline::begin() {
  addDepthTexture(frame_);
  addDepthNormalsTexture(frame_);
  deferred_.begin();
}

void BuiltinPipeline::draw() {
  View& picture = frame_.openPicture(frame_.scene().deferredLighting ? 1 : frame_.samplesFor(isForwardPass));
  if (frame_.scene().deferredLighting) deferred_.draw(picture);
  forward_.begin(picture);
  for (const Item* item : frame_.items.opaque()) {
    if (!deferred_.draws(*item)) forward_.draw(*item);
  }
  if (frame_.scene().skybox) skybox_.draw(frame_, forward_.unlitView());
  for (const Item* item : frame_.items.transparent()) {
    frame_.emitter.mark(item->order);
    forward_.draw(*item);
  }
  frame_.closePicture(picture);
}

}  // namespace shaderlab::frame
