// Render state and sampler settings, as WebGPU's descriptors in JSON.
#pragma once

#include "runtime/web/webgpu/storage.h"

namespace shaderlab::webgpu {

/// What a pipeline must know of its attachments.
struct TargetFormats {
  std::vector<std::string> colors;
  std::string depth;
  std::uint32_t samples = 1;
  auto operator<=>(const TargetFormats&) const = default;  // NOLINT(modernize-use-nullptr): a false report
};

/// The members `primitive`, `multisample` and `depthStencil`. These two throw for what WebGPU cannot do.
std::string rasterJson(const PipelineState& state, const TargetFormats& formats, const Reflection& fragment);
/// The elements of `targets`.
std::string targetsJson(const PipelineState& state, const TargetFormats& formats, const Reflection& fragment);

std::string samplerJson(const Sampling& sampling, Comparison comparison);

}  // namespace shaderlab::webgpu
