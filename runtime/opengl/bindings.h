// Binds the textures and buffers of a draw or a dispatch.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "runtime/opengl/programs.h"
#include "runtime/opengl/storage.h"

namespace shaderlab::opengl {

class Bindings {
 public:
  Bindings(const Api& gl, Storage& storage) : gl_(gl), storage_(storage) {}
  Bindings(const Bindings&) = delete;
  Bindings& operator=(const Bindings&) = delete;
  ~Bindings();

  /// Makes the copies that the program must be given in place of some targets, calling `beforeCopy` before each.
  void prepare(const frame::Invocation& invocation, const frame::Attachments& attachments,
               const std::function<void()>& beforeCopy);
  void bind(const frame::Invocation& invocation, const LinkedProgram& linked);
  /// Whether something is bound that the next `prepare` deletes.
  bool hasScratch() const { return !scratch_.empty(); }
  /// Call after the draw or dispatch: a target that it wrote in another format gets the result.
  void finish(const frame::Invocation& invocation, const std::function<void()>& beforeCopy);
  /// The samplers would override the settings of the caller's textures.
  void unbindSamplers();

 private:
  void bindTexture(GLuint unit, frame::Binding binding, const Resource& resource);
  void bindImage(GLuint unit, std::uint64_t handle, const Resource& resource);
  void bindBuffer(GLuint unit, std::uint64_t handle, const Resource& resource);
  const DeviceImage& standIn(const frame::Binding& binding, const Resource& resource);

  const Api& gl_;
  Storage& storage_;
  std::map<std::tuple<BuiltinTexture, TextureShape, ScalarType, ColorSpace, Comparison>, std::uint64_t> standIns_;
  std::map<std::tuple<Sampling, bool, Comparison>, GLuint> samplers_;
  GLuint unitsUsed_ = 0;
  /// By a target's handle and the format that it is written in, or 0 for sampling.
  std::map<std::pair<std::uint64_t, GLenum>, std::uint64_t> copies_;
  std::vector<std::uint64_t> scratch_;
};

}  // namespace shaderlab::opengl
