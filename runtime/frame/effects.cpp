#include "runtime/frame/effects.h"

#include <algorithm>

#include "runtime/frame/meshes.h"
#include "runtime/name_literal.h"
#include "shaderlab/error.h"

namespace shaderlab::frame {
namespace {

bool readsPositions(const LoadedProgram& program) {
  const std::vector<Attribute>& inputs = program.program->stages.front()->reflection.inputs;
  return std::ranges::find(inputs, "POSITION0", &Attribute::semantic) != inputs.end();
}

}  // namespace

View& Effects::freshView() {
  view_ = frame_.camera();
  return *view_;
}

void Effects::blit(const Texture& source, const Texture& target, const Material& material,
                   std::optional<std::size_t> pass) {
  const std::vector<LoadedPass>& passes = material.shader().subshader().passes;
  if (pass && *pass >= passes.size())
    throw Error("`" + material.shader().shader().name + "` has no pass " + std::to_string(*pass));
  if (source.handle == target.handle) throw Error("a blit cannot read the image that it draws");
  const Output& output = frame_.output();
  View& view = freshView();
  view.attachments = {.colors = {target.handle}, .area = wholeOf(target)};
  const Viewport viewport = {target.width, target.height, target.handle != output.color.handle || output.isTexture};
  view.context.setLight(lights_.main(), false);
  const bool isUniversal = frame_.scene().pipeline == RenderPipeline::Universal;
  Object& quad = isUniversal ? urpQuad_ : quad_;
  view.context.place(quad, kIdentity);
  quad.values.setTexture("_MainTex"_name, source);
  if (isUniversal) {
    // URP gives it in a property block, so it comes before a material's property of that name.
    quad.values.setTexture("_BlitTexture"_name, source);
    view.context.globals.setTexture("_SourceTex"_name, source);
    if (!viewport.isTexture && view.context.conventions().topLeftOrigin)
      view.context.globals.setVector("_BlitScaleBias"_name, {1, -1, 0, 1});
  }
  for (std::size_t i = 0; i < passes.size(); ++i) {
    if (pass ? i != *pass : passes[i].lightMode() == "ShadowCaster") continue;
    if (passes[i].pass().kind == PassKind::Grab) {
      const auto [name, texture] = grabs_.grab(view, passes[i].pass());
      view.context.globals.setTexture(name, texture);
    } else if (isUniversal && !readsPositions(passes[i].program(material.values(), view.context.globals))) {
      // URP's Blitter keeps the camera's matrices, by which an effect finds each pixel's place in the world.
      frame_.setTextureCamera(view);
      frame_.draw(view, passes[i], material, rangeOf(OwnMesh::Triangle), quad);
    } else {
      view.context.setBlitView(viewport);
      frame_.draw(view, passes[i], material, rangeOf(OwnMesh::CornerQuad), quad);
    }
  }
}

void Effects::dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups) {
  const LoadedPass* pass = material.shader().subshader().passNamed(kernel);
  if (!pass || pass->pass().kind != PassKind::Kernel)
    throw Error("`" + material.shader().shader().name + "` has no kernel `" + std::string(kernel) + "`");
  frame_.dispatch(freshView(), *pass, material, groups);
}

}  // namespace shaderlab::frame
