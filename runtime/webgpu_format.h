// The WGSL text and the WebGPU device must name a writable texture's format alike.
#pragma once

#include <string>

#include "shaderlab/reflection.h"

namespace shaderlab {

/// From GLSL's name for it, which the reflection has.
inline std::string webGpuFormatOf(const Resource& resource) {
  const std::string& format = resource.format;
  if (format.starts_with("rgba8")) return format.ends_with("snorm") ? "rgba8snorm" : "rgba8unorm";
  const std::size_t end = format.find_last_of("26") + 1;
  return format.substr(0, end) + (format.ends_with("ui") ? "uint" : format.ends_with('i') ? "sint" : "float");
}

}  // namespace shaderlab
