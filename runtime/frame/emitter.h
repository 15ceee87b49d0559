// Turns draws into steps, and keeps the frame's own targets. A target that has a producer is drawn only if a pass reads
// it, and then ahead of all other steps, so that the camera's drawing is not broken off for it.
#pragma once

#include <functional>
#include <vector>

#include "runtime/frame/arena.h"
#include "shaderlab/draw.h"
#include "shaderlab/frame/steps.h"

namespace shaderlab::frame {

/// Where passes draw, and what they read besides their material.
struct View {
  Context context;
  Attachments attachments;
  std::uint32_t samples = 1;
  bool isAuxiliary = false;  ///< It draws a texture that other passes read, so it reads none of the frame's own.
};

inline Area wholeOf(const Texture& texture) { return {0, 0, texture.width, texture.height}; }

class Emitter {
 public:
  /// It is given the target to draw. Capture at most two words, which `std::function` holds without allocating.
  using Producer = std::function<void(const Texture&)>;

  void begin(const Conventions& conventions, std::uint64_t output);

  /// One of the frame's own targets, until the next `begin`. A device hears of it only if it is used.
  Texture createTarget(const TargetDescription& description, Producer producer = {});

  void clear(const Attachments& attachments, const std::optional<Vec4>& color, std::optional<float> depth);
  void draw(const View& view, const Draw& draw, const PipelineState& state, const MeshRange& mesh,
            std::uint32_t instances);
  void copy(std::uint64_t source, std::uint64_t target);
  void dispatch(const View& view, const Draw& draw, const std::array<std::uint32_t, 3>& groups);

  /// Says that the steps from here on are for something of this order or a later one.
  void mark(std::uint64_t order);
  /// How many of the steps that were taken last come before something of this order.
  std::size_t countBefore(std::uint64_t order) const;

  /// As in `FramePlanner`.
  std::span<const Step> takeSteps();
  void recover();

 private:
  struct OwnTarget {
    TargetDescription description;
    Producer producer;
    std::uint64_t lastFrame = 0;
    bool isDeclared = false;
  };
  struct List {
    std::vector<Step> steps;
    std::optional<Attachments> current;
  };

  List& list();
  void dropSteps();
  void use(std::uint64_t handle);
  void setTarget(const TargetStep& step);
  Invocation invocationOf(const View& view, const Draw& draw);
  std::uint64_t bitsFor(const Area& area);

  Conventions conventions_;
  std::uint64_t output_ = 0;
  std::uint64_t frame_ = 1;
  std::vector<OwnTarget> targets_;
  Texture bits_;  ///< What logical operations draw into.

  List early_;
  List main_;
  std::vector<std::pair<std::uint64_t, std::size_t>> marks_;  ///< Each with its place in `main_`.
  int producing_ = 0;
  bool isTaken_ = false;
  Arena arena_;
};

}  // namespace shaderlab::frame
