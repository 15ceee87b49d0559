#include "runtime/frame/frame.h"

#include <algorithm>

#include "runtime/name_literal.h"
#include "shaderlab/error.h"
#include "shaderlab/skinning.h"

namespace shaderlab::frame {
namespace {

void setCamera(Context& context, const Scene& scene, const Output& output, bool isTexture) {
  context.setCamera(scene.camera, {output.color.width, output.color.height, isTexture},
                    scene.previousCamera ? &*scene.previousCamera : nullptr);
}

Name skinningKeyword() {
  static const Name kName = kSkinningKeyword;
  return kName;
}

bool hasPose(const Object& object) { return object.values.isEnabled(skinningKeyword()); }

/// Turns skinning on or off for the draws that follow. The keyword stays unset in a view that has met no pose.
void chooseSkinning(Context& context, const LoadedPass& pass, const Material& material, bool isPosed) {
  if (context.globals.isEnabled(skinningKeyword()) != isPosed) context.globals.setKeyword(skinningKeyword(), isPosed);
  const auto isSkinning = [](const KeywordSet& set) { return set.feature == kSkinningFeature; };
  if (isPosed && std::ranges::none_of(pass.pass().keywordSets, isSkinning))
    throw Error("an object has a pose, but `" + material.shader().shader().name + "` was not built `--with skinning`");
}

void setBounds(Object& object, Box box, const Scene& scene) {
  if (scene.conventions.rightHanded) box.center.z = -box.center.z;
  const glm::vec3 low = box.center - box.extent, high = box.center + box.extent;
  object.values.setVector("unity_RendererBounds_Min"_name, {low.x, low.y, low.z, 0});
  object.values.setVector("unity_RendererBounds_Max"_name, {high.x, high.y, high.z, 0});
}

}  // namespace

void Frame::begin(const Scene& scene, const Output& output) {
  if (scene.samples != 1 && scene.samples != 4) throw Error("a pixel has 1 or 4 samples");
  if (output.color.handle == 0) throw Error("a frame needs a colour target");
  scene_ = &scene;
  output_ = output;
  emitter.begin(scene.conventions, output.color.handle);
  for (Placed& placed : placed_) placed.item = nullptr;
  kept_.clear();
  needsReflection_ = scene.reflection != nullptr;

  if (!blank_ || blank_->conventions() != scene.conventions || blank_->colorSpace() != scene.colorSpace ||
      gammaLightIntensity_ != scene.gammaLightIntensity) {
    gammaLightIntensity_ = scene.gammaLightIntensity;
    blank_.emplace(BuiltTarget{target_, scene.conventions}, scene.colorSpace, gammaLightIntensity_);
  }
  if (views_.empty()) views_.push_back({*blank_});
  viewCount_ = 1;
  Context& context = camera().context = *blank_;
  context.setTime(scene.time, scene.deltaTime);
  context.setFog(scene.fog);
  context.setAmbient(scene.ambient);
  setCamera(context, scene, output, output.isTexture);
  frustum_ = culls_ ? Frustum::ofCamera(context) : Frustum();
  if (scene.replacement) context.globals.merge(scene.replacement->values());
  context.globals.merge(scene.globals);
  items.gather(scene, frustum_);
}

View& Frame::createView(const View& like) {
  if (viewCount_++ == views_.size()) return views_.emplace_back(like);
  return views_[viewCount_ - 1] = like;
}

View& Frame::createTextureView(const Attachments& attachments, bool isAuxiliary) {
  View& view = createView(camera());
  view.attachments = attachments;
  view.isAuxiliary = isAuxiliary;
  if (!output_.isTexture) setTextureCamera(view);
  return view;
}

void Frame::setTextureCamera(View& view) const { setCamera(view.context, *scene_, output_, true); }

Texture Frame::createTarget(TargetFormat format, Emitter::Producer producer) {
  return emitter.createTarget({output_.color.width, output_.color.height, format}, std::move(producer));
}

void Frame::setGlobalTexture(Name name, const Texture& texture) {
  if (scene_->globals.texture(name)) return;
  for (std::size_t i = 0; i < viewCount_; ++i) views_[i].context.globals.setTexture(name, texture);
}

std::uint32_t Frame::samplesFor(bool (*isDrawn)(const LoadedPass&)) {
  if (scene_->samples == 1) return 1;
  const auto hasLogicalPass = [&](const LoadedSubShader& subshader, const Material& material) {
    return std::ranges::any_of(subshader.passes, [&](const LoadedPass& pass) {
      // Only a pass that may have one is worth compiling to ask.
      if (pass.pass().state.get(StateField::ColorOp) == StateValue(BlendOp::Add) || !isDrawn(pass)) return false;
      return isLogical(Draw(pass, material, camera().context, {}).state().targets[0].colorOp);
    });
  };
  if (scene_->skybox && hasLogicalPass(scene_->skybox->shader().subshader(), *scene_->skybox)) return 1;
  const auto isLogicalSurface = [&](const Surface& surface) {
    return surface.subshader && hasLogicalPass(*surface.subshader, *surface.material);
  };
  return std::ranges::any_of(items.surfaces(), isLogicalSurface) ? 1 : scene_->samples;
}

View& Frame::openPicture(std::uint32_t samples) {
  View& view = createView(camera());
  view.attachments = {{output_.color.handle}, output_.depth.handle, wholeOf(output_.color)};
  view.samples = output_.samples;
  if (output_.depth.handle == 0) {
    if (!output_.clears) throw Error("a frame that keeps what was drawn needs its depth buffer");
    const auto create = [&](TargetFormat format) {
      return emitter.createTarget({output_.color.width, output_.color.height, format, samples}).handle;
    };
    view.attachments.colors[0] = create(TargetFormat::Output);
    view.attachments.depth = create(TargetFormat::Depth);
    view.samples = samples;
  }
  Vec4 background = view.context.color({scene_->background[0], scene_->background[1], scene_->background[2]});
  background[3] = scene_->background[3];
  if (output_.clears) emitter.clear(view.attachments, background, view.context.farDepth());
  return view;
}

void Frame::closePicture(const View& picture) {
  if (output_.depth.handle == 0) emitter.copy(picture.attachments.colors[0], output_.color.handle);
}

std::span<const Object> Frame::objectsOf(const View& view, const Item& item) {
  Placed& placed = placed_[view.isAuxiliary];
  const std::size_t count = item.instances.size();
  if (std::exchange(placed.item, &item) == &item) return {placed.objects.data(), count};
  if (placed.objects.size() < count) {
    placed.objects.resize(count);
    placed.hasOwnValues.resize(count);
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Instance& instance = item.instances[i];
    if (placed.hasOwnValues[i] || !instance.values.empty()) {
      placed.objects[i].values = instance.values;
      placed.hasOwnValues[i] = !instance.values.empty();
    }
    view.context.place(placed.objects[i], instance.transform);
    if (scene_->pipeline == RenderPipeline::Universal) setBounds(placed.objects[i], item.box, *scene_);
  }
  return {placed.objects.data(), count};
}

/// The cube may be costly to make, so it is asked for only when a pass reads it.
void Frame::provideReflection(View& view, const LoadedProgram& program) {
  if (!needsReflection_ || view.isAuxiliary) return;
  const Name name = "unity_SpecCube0"_name;
  if (std::ranges::none_of(program.resources, [&](const LoadedResource& loaded) { return loaded.name == name; }))
    return;
  const Texture cube = scene_->reflection();
  needsReflection_ = false;
  for (std::size_t i = 0; i < viewCount_; ++i) views_[i].context.setReflection(cube);
  view.context.setReflection(cube);
}

void Frame::draw(View& view, const LoadedPass& pass, const Item& item) {
  const Model& model = *item.model;
  const Material& material = *items.surfaceOf(item).material;
  view.context.setInstancing(model.instancing);
  if (model.lightmap || view.context.globals.isEnabled("LIGHTMAP_ON"_name))
    view.context.setLightmap(model.lightmap ? &*model.lightmap : nullptr, model.lightmapTiling);

  std::span<const Object> rest = objectsOf(view, item);
  // Each pose is a draw of its own.
  const bool isBatched = rest.size() > 1 && std::ranges::none_of(rest, hasPose);
  if (isBatched) chooseSkinning(view.context, pass, material, false);
  const std::size_t most = isBatched ? Draw(pass, material, view.context, rest.first(1)).program().maxInstances : 1;
  while (!rest.empty()) {
    chooseSkinning(view.context, pass, material, hasPose(rest[0]));
    std::uint32_t count = 1;
    while (count < std::min(rest.size(), most) && rest[count].isMirrored == rest[0].isMirrored) ++count;
    const Draw draw(pass, material, view.context, rest.first(count));
    provideReflection(view, draw.program());
    emitter.draw(view, draw, draw.state(), model.range, count);
    rest = rest.subspan(count);
  }
}

void Frame::draw(View& view, const LoadedPass& pass, const Material& material, const MeshRange& mesh,
                 const Object& object) {
  requireSameBuild(*scene_, material);
  view.context.setInstancing(false);
  chooseSkinning(view.context, pass, material, false);
  const Draw draw(pass, material, view.context, {&object, 1});
  provideReflection(view, draw.program());
  PipelineState state = draw.state();
  state.cull = CullMode::Off;
  emitter.draw(view, draw, state, mesh, 1);
}

void Frame::dispatch(View& view, const LoadedPass& kernel, const Material& material,
                     const std::array<std::uint32_t, 3>& groups) {
  const Draw draw(kernel, material, view.context, {});
  provideReflection(view, draw.program());
  emitter.dispatch(view, draw, groups);
}

}  // namespace shaderlab::frame
