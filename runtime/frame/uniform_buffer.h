// The uniform blocks of many steps, laid out for one buffer.
#pragma once

#include <vector>

#include "shaderlab/frame/steps.h"

namespace shaderlab::frame {

/// A block that is the same as in the step before is stored once, so that a device need not bind it again.
class UniformBuffer {
 public:
  void fill(std::span<const Step> steps, std::size_t alignment);
  std::span<const std::byte> bytes() const { return bytes_; }
  /// Those of the next draw's or dispatch's blocks.
  std::span<const std::uint32_t> takeOffsets(const Invocation& invocation);

 private:
  std::vector<std::byte> bytes_;
  std::vector<std::uint32_t> offsets_;
  std::size_t taken_ = 0;
};

}  // namespace shaderlab::frame
