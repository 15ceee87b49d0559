// Carries out a frame's steps as WebGPU's commands.
#pragma once

#include <set>

#include "runtime/frame/mesh_table.h"
#include "runtime/frame/uniform_buffer.h"
#include "runtime/web/webgpu/bindings.h"
#include "runtime/web/webgpu/copies.h"

namespace shaderlab::webgpu {

/// WebGPU takes no meshes of the caller's.
using MeshTable = frame::MeshTable<std::monostate>;

class Encoder {
 public:
  Encoder(Storage& storage, MeshTable& meshes);

  /// Each submits one command buffer, unless it throws.
  void run(std::span<const frame::Step> steps);
  void drawMipmaps(std::uint64_t image);

 private:
  void begin();
  void submit();
  void uploadUniforms(std::span<const frame::Step> steps);
  void enterTarget(const std::optional<Vec4>& clearColor = {}, std::optional<float> clearDepth = {});
  void leavePass();
  /// Has the groups whose contents or offsets differ from those of the draw before.
  Command commandFor(const frame::Invocation& invocation, const Bindings::Groups& groups);
  void setMesh(const frame::DrawStep& step, Command& command);

  void encode(const frame::DeclareStep& step);
  void encode(const frame::TargetStep& step);
  void encode(const frame::DrawStep& step);
  void encode(const frame::CopyStep& step);
  void encode(const frame::DispatchStep& step);

  Storage& storage_;
  MeshTable& meshes_;
  std::set<TargetFormats> allFormats_;
  Bindings bindings_;
  Copies copies_;

  frame::UniformBuffer staging_;
  std::uint64_t uniforms_ = 0;
  std::size_t uniformsSize_ = 0;

  Object commands_;
  Object pass_;
  frame::Attachments target_;
  const TargetFormats* formats_ = nullptr;
  /// The last draw in this pass, and what it has set.
  const frame::DrawStep* previous_ = nullptr;
  Bindings::Groups groups_;
  std::span<const std::uint32_t> offsets_;
};

}  // namespace shaderlab::webgpu
