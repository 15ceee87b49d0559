// The calls that draw.
#include <algorithm>

#include "runtime/web/module/state.h"

namespace shaderlab::web {
namespace {

/// The last target that the pending steps have named, without its clearing.
std::optional<frame::TargetStep> lastTarget;

frame::Output readOutput(Arguments& given) {
  return {given.texture(), given.texture(), given.word(), given.flag(), given.flag()};
}

template <class Work>
double recovering(Work work) {
  try {
    work(state().planner);
  } catch (const Error&) {
    state().pendingSteps = {};
    state().planner.recover();
    throw;
  }
  return 0;
}

template <class Plan>
double planAndRun(Plan plan) {
  return recovering([&](frame::FramePlanner& planner) {
    state().pendingSteps = {};
    plan(planner);
    state().device->run(planner.takeSteps());
  });
}

std::size_t stepsDone = 0;

/// How many of the pending steps come before something of the page's own, which `given` describes.
std::size_t countPending(Arguments& given) {
  const auto queue = given.next<std::int32_t>();
  const std::size_t before = state().planner.countBefore(queue, given.next<Vec3>());
  return std::min(before - std::min(before, stepsDone), state().pendingSteps.size());
}

}  // namespace

SHADERLAB_CALL(begin) {
  state().pendingSteps = {};
  const frame::Output output = readOutput(given);
  readScene(given);
  state().planner.begin(state().scene, output);
  return 0;
}

SHADERLAB_CALL(drawScene) {
  return planAndRun([](frame::FramePlanner& planner) { planner.drawScene(); });
}

SHADERLAB_CALL(blit) {
  const Texture source = given.texture(), target = given.texture();
  const Material& material = *state().materials[given.word()];
  const std::optional<std::size_t> pass = given.optional<std::uint32_t>();
  return planAndRun([&](frame::FramePlanner& planner) { planner.blit(source, target, material, pass); });
}

SHADERLAB_CALL(copy) {
  const frame::Step step = frame::CopyStep{given.texture().handle, given.texture().handle};
  state().device->run({&step, 1});
  return 0;
}

SHADERLAB_CALL(dispatch) {
  const Material& material = *state().materials[given.word()];
  const std::string_view kernel = given.bytes();
  const auto groups = given.next<std::array<std::uint32_t, 3>>();
  return planAndRun([&](frame::FramePlanner& planner) { planner.dispatch(material, kernel, groups); });
}

/// Of the first models of the scene.
SHADERLAB_CALL(drawCasters) {
  const frame::Output map = readOutput(given);
  const Camera light = readCamera(given);
  const std::ptrdiff_t count = given.word();
  const auto isChosen = [&](const Model& model) { return &model - state().scene.models.data() < count; };
  return planAndRun([&](frame::FramePlanner& planner) { planner.drawCasters(light, map, isChosen); });
}

/// Leaves the scene's steps pending, for `drawBefore`.
SHADERLAB_CALL(planScene) {
  return recovering([](frame::FramePlanner& planner) {
    planner.drawScene();
    state().pendingSteps = planner.takeSteps();
    lastTarget.reset();
    stepsDone = 0;
  });
}

SHADERLAB_CALL(countBefore) { return static_cast<double>(countPending(given)); }

SHADERLAB_CALL(drawBefore) {
  return recovering([&](frame::FramePlanner&) {
    std::span<const frame::Step> steps = state().pendingSteps.first(countPending(given));
    state().pendingSteps = state().pendingSteps.subspan(steps.size());
    stepsDone += steps.size();
    std::vector<frame::Step> resumed;
    if (lastTarget) {
      resumed.emplace_back(*lastTarget);
      resumed.insert(resumed.end(), steps.begin(), steps.end());
      steps = resumed;
    }
    for (const frame::Step& step : steps) {
      if (const auto* target = std::get_if<frame::TargetStep>(&step))
        lastTarget = {target->attachments, {}, {}, target->conventions};
    }
    state().device->run(steps);
  });
}

}  // namespace shaderlab::web
