// The bind groups of a draw or a dispatch.
#pragma once

#include <functional>

#include "runtime/web/webgpu/pipelines.h"

namespace shaderlab::webgpu {

class Bindings {
 public:
  /// Records a copy between two images, by their handles.
  using Copy = std::function<void(std::uint64_t source, std::uint64_t target)>;

  struct Groups {
    Layout* layout = nullptr;
    std::array<std::uint32_t, 2> ids = {};
  };

  Bindings(Storage& storage, Copy copy) : storage_(storage), copy_(std::move(copy)) {}

  /// A target that is also sampled, or that is written in another format, is given as a copy.
  Groups prepare(const frame::Invocation& invocation, const frame::Attachments& attachments, const Object& uniforms);
  /// Call after the draw or dispatch: a target that it wrote in another format gets the result.
  void finish();
  /// Whether the groups hold something that is for this one draw.
  bool hasScratch() const { return scratch_.size() > firstScratch_; }
  /// Call once the commands have been submitted.
  void releaseScratch();

 private:
  struct Slot {
    const Object* resource = nullptr;
    const Object* sampler = nullptr;
    bool isUnfiltered = false;
  };

  Slot sampled(const frame::Binding& binding, const Resource& resource, bool isWritten);
  Slot written(std::uint64_t handle, const Resource& resource);
  Slot buffer(std::uint64_t handle, const Resource& resource);
  const DeviceImage& standIn(const frame::Binding& binding, const Resource& resource);
  std::uint32_t groupOf(const Object& layout, const Reflection& reflection, std::span<const Slot> slots,
                        const Object& uniforms);

  Storage& storage_;
  Copy copy_;
  Pipelines pipelines_;
  std::map<std::string, std::uint64_t> standIns_;
  std::map<std::pair<Sampling, Comparison>, Object> samplers_;
  std::map<std::vector<std::uint32_t>, Object> groups_;  ///< By the objects that they are made of.
  std::uint64_t releases_ = 0;

  std::vector<Slot> slots_;
  std::vector<std::uint32_t> key_;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> copiesBack_;
  std::vector<std::uint64_t> scratch_;
  std::size_t firstScratch_ = 0;
};

}  // namespace shaderlab::webgpu
