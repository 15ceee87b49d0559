// Carries out a frame's steps on the page's `GPUDevice`.
#pragma once

#include "runtime/web/webgpu/encoder.h"

namespace shaderlab::webgpu {

class Device final : public frame::Device {
 public:
  Target target() const override { return Target::Wgsl; }

  /// The texture stays the caller's; `release` only forgets it.
  Texture import(Object texture, const ImageDescription& description, const Sampling& sampling);
  /// The `GPUBuffer` of a handle.
  const Object& bufferOf(std::uint64_t handle) const { return storage_.buffer(handle).buffer; }

  Texture upload(const Image& image) override;
  MeshRange upload(const std::shared_ptr<const Mesh>& mesh) override {
    return meshes_.add(storage_.createHandle(), mesh);
  }
  Texture createTarget(std::uint32_t width, std::uint32_t height) override;
  Texture createBuffer(std::string_view bytes) override;
  void release(std::uint64_t handle) override;
  void run(std::span<const frame::Step> steps) override { encoder_.run(steps); }

  /// A browser cannot wait for these, so they throw. The page reads with a promise.
  Image read(const Texture& target) override;
  std::string readBuffer(const Texture& buffer) override;

 private:
  Storage storage_;
  MeshTable meshes_;
  Encoder encoder_{storage_, meshes_};
};

}  // namespace shaderlab::webgpu
