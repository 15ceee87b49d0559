// Carries out a frame's steps as OpenGL's calls.
#pragma once

#include "runtime/frame/uniform_buffer.h"
#include "runtime/opengl/bindings.h"
#include "runtime/opengl/meshes.h"

namespace shaderlab::opengl {

class Encoder {
 public:
  Encoder(const Api& gl, Storage& storage, Meshes& meshes);
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder();

  void encode(std::span<const frame::Step> steps);
  /// Undoes what steps have set, whether or not they all ran.
  void reset();

 private:
  const LinkedProgram& bind(const frame::Invocation& invocation, bool blendsAdvanced);
  void leaveTarget();
  void enterTarget();
  void setClipDistances(GLuint count);
  void setDepthRange(bool isFromZero);

  void encode(const frame::DeclareStep& step);
  void encode(const frame::TargetStep& step);
  void encode(const frame::DrawStep& step);
  void encode(const frame::CopyStep& step);
  void encode(const frame::DispatchStep& step);

  const Api& gl_;
  Storage& storage_;
  Meshes& meshes_;
  Programs programs_{gl_};
  Bindings bindings_{gl_, storage_};

  GLuint uniforms_ = 0;  ///< The blocks of all the steps, in their order.
  std::size_t alignment_;
  frame::UniformBuffer staging_;

  frame::Attachments target_;
  bool isInTarget_ = false;
  std::optional<std::pair<PipelineState, unsigned>> state_;  ///< With the targets that are written.
  /// The last draw in this target, whose program, blocks, textures and mesh are still bound; else null.
  const frame::DrawStep* previous_ = nullptr;
  const LinkedProgram* linked_ = nullptr;
  std::span<const std::uint32_t> offsets_;
  GLenum indexType_ = 0;
  GLuint clipDistances_ = 0;
  bool isDepthFromZero_ = false;
};

}  // namespace shaderlab::opengl
