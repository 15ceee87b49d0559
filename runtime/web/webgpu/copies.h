// Copies that scale, convert or resolve, which WebGPU can do only by drawing.
#pragma once

#include <map>

#include "runtime/web/webgpu/storage.h"

namespace shaderlab::webgpu {

class Copies {
 public:
  /// Of flat images. No pass may be open in the command encoder.
  void copy(const Object& commands, const DeviceImage& source, const DeviceImage& target);
  /// Draws each level from the one before.
  void drawMipmaps(const Object& commands, const DeviceImage& image);

 private:
  struct Pipeline {
    Object layout;
    Object pipeline;
    Object sampler;
  };
  const Pipeline& pipelineFor(const DeviceImage& source, const std::string& format, bool filters);

  static void draw(const Object& commands, const Pipeline& pipeline, const Object& source, const Object& target,
                   std::optional<std::uint32_t> slice);

  std::map<std::string, Pipeline> pipelines_;
};

}  // namespace shaderlab::webgpu
