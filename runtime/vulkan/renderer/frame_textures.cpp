// The textures that a frame draws for its own passes to read: shadow maps, and the camera's depth and normals.

#include <algorithm>

#include "runtime/ascii.h"
#include "runtime/name_literal.h"
#include "runtime/vulkan/renderer/frame.h"

namespace shaderlab::vulkan {

void Frame::provideTextures(View& view, const LoadedProgram& program) {
  if (view.isAuxiliary) return;
  for (const LoadedResource& resource : program.resources) {
    if (resource.name == "_ShadowMapTexture"_name && view.light) {
      drawShadowMap(*view.light);
    } else if (resource.name == "unity_SpecCube0"_name && scene_.reflection) {
      view.context.setReflection(scene_.reflection());
    } else if (resource.name == "_CameraDepthTexture"_name || resource.name == "_LastCameraDepthTexture"_name) {
      if (!depth_) depth_ = drawDepth();
      view.context.globals.setTexture(resource.name, *depth_);
    } else if (resource.name == "_CameraDepthNormalsTexture"_name && scene_.depthNormals) {
      if (!depthNormals_) depthNormals_ = drawDepthNormals();
      view.context.globals.setTexture(resource.name, *depthNormals_);
    }
  }
}

void Frame::drawShadowMap(const Light& light) {
  if (std::find(shadowsDrawn_.begin(), shadowsDrawn_.end(), &light) != shadowsDrawn_.end()) return;
  shadowsDrawn_.push_back(&light);
  for (std::uint32_t face = 0; face < (light.type == LightType::Point ? 6 : 1); ++face) {
    View view = {{{}, light.shadow->map, face}, context_, nullptr, true};
    view.context.setShadowView(light, face);
    for (const Item& item : items_) {
      const LoadedPass* caster = item.subshader->passFor("ShadowCaster");
      const bool casts =
          item.model->castsShadows && !equalIgnoringCase(item.model->material->tag("ForceNoShadowCasting"), "True");
      if (caster && casts) drawPass(view, *caster, item);
    }
  }
}

/// As in Unity, an opaque model is in it if it has a ShadowCaster pass, or is drawn into the G-buffer.
Texture Frame::drawDepth() {
  View view = {{{}, createImage({viewport_.width, viewport_.height, kDepthFormat}, {context_.farDepth()})},
               context_,
               nullptr,
               true};
  view.context.setDepthView();
  for (const Item& item : items_) {
    const LoadedPass* pass = item.subshader->passFor(isDeferred(item) ? "Deferred" : "ShadowCaster");
    if (pass && item.queue <= kLastOpaqueQueue) drawPass(view, *pass, item);
  }
  return view.attachments.depth;
}

Texture Frame::drawDepthNormals() {
  constexpr Vec4 kFacingAndFar = {0.5F, 0.5F, 1, 1};
  View view = {createAttachments(kFacingAndFar, 1), context_, nullptr, true};
  const std::shared_ptr<const Material> replacement = scene_.depthNormals();
  view.context.globals.merge(replacement->values());
  for (const Item& item : items_) {
    const LoadedSubShader* subshader = replacementFor(*item.model->material, *replacement, "RenderType");
    if (subshader && item.queue <= kLastOpaqueQueue) drawPass(view, subshader->passes.front(), item);
  }
  return view.attachments.colors[0];
}

}  // namespace shaderlab::vulkan
