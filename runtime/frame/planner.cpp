#include "shaderlab/frame/planner.h"

#include "runtime/frame/builtin/pipeline.h"
#include "runtime/frame/effects.h"
#include "runtime/frame/shadows.h"
#include "runtime/frame/urp/pipeline.h"
#include "shaderlab/error.h"

namespace shaderlab::frame {

struct FramePlanner::State {
  State& begun() {
    if (!hasBegun) throw Error("no frame has begun");
    return *this;
  }

  Frame frame;
  Lights lights{frame};
  Grabs grabs{frame};
  Effects effects{frame, lights, grabs};
  BuiltinPipeline builtin{frame, lights, grabs};
  UrpPipeline urp{frame, lights};
  bool hasBegun = false;
};

FramePlanner::FramePlanner(Target target, bool culls) : state_(new State{Frame(target, culls)}) {}
FramePlanner::~FramePlanner() = default;

std::span<const Step> FramePlanner::plan(const Scene& scene, const Output& output) {
  begin(scene, output);
  drawScene();
  return takeSteps();
}

void FramePlanner::begin(const Scene& scene, const Output& output) {
  state_->hasBegun = false;  // Half a frame must not be drawn.
  state_->frame.begin(scene, output);
  state_->lights.begin();
  state_->grabs.begin();
  scene.pipeline == RenderPipeline::Universal ? state_->urp.begin() : state_->builtin.begin();
  state_->hasBegun = true;
}

void FramePlanner::drawScene() {
  state_->begun().frame.scene().pipeline == RenderPipeline::Universal ? state_->urp.draw() : state_->builtin.draw();
}

void FramePlanner::drawCasters(const Camera& light, const Output& map,
                               const std::function<bool(const Model&)>& isChosen) {
  Frame& frame = state_->begun().frame;
  View& view = frame.createView(frame.camera());
  view.isAuxiliary = true;
  view.attachments = {{map.color.handle}, map.depth.handle, wholeOf(map.depth)};
  view.context.setCamera(light, {map.depth.width, map.depth.height, true});
  view.context.setDepthView();
  frame::drawCasters(frame, view, {}, isChosen);
}

std::size_t FramePlanner::countBefore(int queue, const Vec3& position) const {
  const Frame& frame = state_->begun().frame;
  return frame.emitter.countBefore(orderOf(queue, toGlm(position), frame.scene().camera));
}

void FramePlanner::blit(const Texture& source, const Texture& target, const Material& material,
                        std::optional<std::size_t> pass) {
  state_->begun().effects.blit(source, target, material, pass);
}

void FramePlanner::copy(const Texture& source, const Texture& target) {
  state_->begun().frame.emitter.copy(source.handle, target.handle);
}

void FramePlanner::dispatch(const Material& material, std::string_view kernel,
                            const std::array<std::uint32_t, 3>& groups) {
  state_->begun().effects.dispatch(material, kernel, groups);
}

std::span<const Step> FramePlanner::takeSteps() { return state_->frame.emitter.takeSteps(); }

void FramePlanner::recover() {
  state_->frame.emitter.recover();
  state_->grabs.begin();
}

}  // namespace shaderlab::frame
