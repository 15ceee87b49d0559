#include "runtime/frame/uniform_buffer.h"

#include <cstring>

namespace shaderlab::frame {

void UniformBuffer::fill(std::span<const Step> steps, std::size_t alignment) {
  bytes_.clear();
  offsets_.clear();
  taken_ = 0;
  const Invocation* previous = nullptr;
  for (const Step& step : steps) {
    const Invocation* invocation = std::get_if<DrawStep>(&step);
    if (!invocation) invocation = std::get_if<DispatchStep>(&step);
    if (!invocation) continue;
    const std::vector<LoadedBlock>& blocks = invocation->program->blocks;
    const bool isSameProgram = previous != nullptr && previous->program == invocation->program;
    std::size_t at = 0;
    for (const LoadedBlock& block : blocks) {
      const std::byte* source = invocation->uniforms.data() + at;
      const std::size_t size = block.block->size, end = bytes_.size();
      if (isSameProgram && std::memcmp(source, previous->uniforms.data() + at, size) == 0) {
        offsets_.push_back(offsets_[offsets_.size() - blocks.size()]);
      } else {
        offsets_.push_back(static_cast<std::uint32_t>(end));
        bytes_.resize(end + (size + alignment - 1) / alignment * alignment);
        std::memcpy(&bytes_[end], source, size);
      }
      at += size;
    }
    previous = invocation;
  }
}

std::span<const std::uint32_t> UniformBuffer::takeOffsets(const Invocation& invocation) {
  const std::size_t count = invocation.program->blocks.size();
  return std::span(offsets_).subspan((taken_ += count) - count, count);
}

}  // namespace shaderlab::frame
