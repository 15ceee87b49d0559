#include "runtime/frame/emitter.h"

#include <algorithm>

#include "runtime/frame/invocation.h"

namespace shaderlab::frame {

void Emitter::begin(const Conventions& conventions, std::uint64_t output) {
  conventions_ = conventions;
  output_ = output;
  ++frame_;
  bits_ = {};
  dropSteps();
}

void Emitter::dropSteps() {
  for (List* list : {&early_, &main_}) {
    list->steps.clear();
    list->current.reset();
  }
  marks_.clear();
  arena_.reset();
  producing_ = 0;
  isTaken_ = false;
}

void Emitter::recover() {
  dropSteps();
  for (OwnTarget& target : targets_) target.isDeclared = false;
}

Emitter::List& Emitter::list() {
  if (isTaken_) dropSteps();
  return producing_ > 0 ? early_ : main_;
}

std::span<const Step> Emitter::takeSteps() {
  const std::vector<Step>& steps = list().steps;
  isTaken_ = true;
  if (early_.steps.empty()) return steps;
  early_.steps.insert(early_.steps.end(), steps.begin(), steps.end());
  return early_.steps;
}

void Emitter::mark(std::uint64_t order) {
  const std::size_t place = list().steps.size();
  marks_.emplace_back(order, place);
}

std::size_t Emitter::countBefore(std::uint64_t order) const {
  const std::size_t all = std::max(early_.steps.size(), main_.steps.size());
  const auto next = std::ranges::upper_bound(marks_, order, {}, &std::pair<std::uint64_t, std::size_t>::first);
  return next == marks_.end() ? all : all - main_.steps.size() + next->second;
}

/// A handle keeps its description from frame to frame, so that devices keep their images. One that the last frame did
/// not ask for is free to change, so that old sizes do not pile up.
Texture Emitter::createTarget(const TargetDescription& description, Producer producer) {
  auto found = std::ranges::find_if(targets_, [&](const OwnTarget& target) {
    return target.lastFrame < frame_ && target.description == description;
  });
  if (found == targets_.end())
    found = std::ranges::find_if(targets_, [&](const OwnTarget& target) { return target.lastFrame + 1 < frame_; });
  if (found == targets_.end()) found = targets_.emplace(found);
  *found = {description, std::move(producer), frame_};
  return {kFirstOwnHandle + static_cast<std::uint64_t>(found - targets_.begin()), description.width,
          description.height};
}

void Emitter::use(std::uint64_t handle) {
  if (!isOwn(handle)) return;
  OwnTarget& target = targets_.at(handle - kFirstOwnHandle);
  if (std::exchange(target.isDeclared, true)) return;
  early_.steps.emplace_back(DeclareStep{handle, target.description, output_});
  early_.current.reset();
  if (!target.producer) return;
  const Producer producer = target.producer;  // It may add targets.
  ++producing_;
  producer({handle, target.description.width, target.description.height});
  --producing_;
}

void Emitter::setTarget(const TargetStep& step) {
  List& to = list();
  for (const std::uint64_t color : step.attachments.colors) use(color);
  use(step.attachments.depth);
  to.steps.emplace_back(step);
  to.current = step.attachments;
}

void Emitter::clear(const Attachments& attachments, const std::optional<Vec4>& color, std::optional<float> depth) {
  setTarget({attachments, color, depth, conventions_});
}

Invocation Emitter::invocationOf(const View& view, const Draw& draw) {
  return frame::invocationOf(draw, view.context, arena_, [&](Name name) {
    const Texture texture = draw.texture(name);
    if (!isOwn(texture.handle)) return texture;
    if (view.isAuxiliary) return Texture();
    use(texture.handle);
    return texture;
  });
}

std::uint64_t Emitter::bitsFor(const Area& area) {
  if (bits_.handle == 0 || wholeOf(bits_) != area)
    bits_ = createTarget({area.width, area.height, TargetFormat::Unorm8});
  return bits_.handle;
}

void Emitter::draw(const View& view, const Draw& draw, const PipelineState& state, const MeshRange& mesh,
                   std::uint32_t instances) {
  List& to = list();
  const Invocation invocation = invocationOf(view, draw);
  const auto drawInto = [&](const Attachments& attachments) {
    if (to.current != attachments) setTarget({attachments, {}, {}, conventions_});
    to.steps.emplace_back(DrawStep{invocation, state, instances, mesh.handle, mesh.firstIndex, mesh.indexCount});
  };
  if (!isLogical(state.targets[0].colorOp) || view.attachments.colorCount() != 1 || view.samples != 1)
    return drawInto(view.attachments);

  // Floats have no bits to combine, so a logical operation draws into an eight-bit copy of the target.
  Attachments bits = view.attachments;
  bits.colors[0] = bitsFor(bits.area);
  copy(view.attachments.colors[0], bits.colors[0]);
  drawInto(bits);
  copy(bits.colors[0], view.attachments.colors[0]);
}

void Emitter::copy(std::uint64_t source, std::uint64_t target) {
  List& to = list();
  use(source);
  use(target);
  to.steps.emplace_back(CopyStep{source, target});
  to.current.reset();
}

void Emitter::dispatch(const View& view, const Draw& draw, const std::array<std::uint32_t, 3>& groups) {
  List& to = list();
  const Invocation invocation = invocationOf(view, draw);
  to.steps.emplace_back(DispatchStep{invocation, groups});
  to.current.reset();
}

}  // namespace shaderlab::frame
