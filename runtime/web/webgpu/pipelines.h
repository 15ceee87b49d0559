// Makes each program's layouts and pipelines once.
#pragma once

#include <bitset>
#include <map>
#include <unordered_map>

#include "runtime/web/webgpu/states.h"

namespace shaderlab::webgpu {

/// A bit for each of a program's resources that holds a depth or a float which cannot be filtered. WebGPU wants to
/// know that in the layout.
using Unfiltered = std::bitset<256>;

struct Layout {
  std::vector<Object> groups;  ///< One for each stage. Blocks have dynamic offsets.
  Object pipelineLayout;
  std::vector<Object> modules;

  Object kernel;
  std::vector<std::tuple<PipelineState, const TargetFormats*, Object>> pipelines;
};

class Pipelines {
 public:
  Layout& layoutFor(const LoadedProgram& program, const Unfiltered& unfiltered);
  /// Its vertices are one buffer, with a `VertexValue` for each attribute. `formats` must outlive the layout.
  static const Object& pipelineFor(Layout& layout, const frame::DrawStep& step, const TargetFormats& formats);
  static const Object& kernelFor(Layout& layout);

 private:
  std::map<std::uint64_t, std::unordered_map<Unfiltered, Layout>> layouts_;
};

}  // namespace shaderlab::webgpu
