// Fills and binds the descriptor sets of a draw or a dispatch.
#pragma once

#include <map>
#include <set>
#include <tuple>
#include <vector>

#include "runtime/vulkan/renderer/storage.h"
#include "shaderlab/vulkan/pipelines.h"

namespace shaderlab::vulkan {

class Bindings {
 public:
  Bindings(Device& device, Storage& storage) : device_(device), storage_(storage) {}

  /// May record commands, so it comes before rendering begins. The sets last until `reset`.
  /// Reading an image while writing it is undefined, so what samples one of `targets` or a writable texture gets a
  /// copy.
  std::vector<VkDescriptorSet> describe(const Draw& draw, const LoadedProgram& program, const Layout& layout,
                                        const Context& context, const std::vector<Texture>& targets);
  /// Call after the draw or dispatch: a target that it wrote in another format gets the result.
  void writeBack();
  /// Call when the device has finished with every set.
  void reset();

 private:
  VkDescriptorSet allocateSet(VkDescriptorSetLayout layout);
  VkDescriptorBufferInfo uniforms(const Draw& draw, const LoadedBlock& block);
  VkDescriptorBufferInfo buffer(const Draw& draw, const LoadedResource& resource);
  VkDescriptorImageInfo image(const Draw& draw, const LoadedResource& resource, const DeviceImage& image,
                              const Context& context);
  const DeviceImage& imageFor(const Texture& texture, const Resource& resource, const Context& context);
  Texture copyOf(const Texture& original, VkFormat format);
  const DeviceImage& converted(const Texture& target, VkFormat format);
  VkSampler sampler(const Sampling& sampling, Comparison comparison);

  Device& device_;
  Storage& storage_;
  /// What stands in for each built-in or unset texture, by all that decides its picture.
  std::map<std::tuple<BuiltinTexture, TextureShape, VkFormat, ColorSpace, float>, Texture> standIns_;
  std::map<std::pair<Sampling, Comparison>, VkSampler> samplers_;
  Cleanup lasting_;

  VkDescriptorPool pool_ = VK_NULL_HANDLE;
  const DeviceBuffer* uniforms_ = nullptr;
  std::size_t uniformsUsed_ = 0;
  using Conversion = std::pair<std::uint64_t, VkFormat>;  ///< A target's handle, and the format of its copy.
  std::map<Conversion, Texture> conversions_;
  std::set<Conversion> changed_;
  Cleanup transient_;
};

}  // namespace shaderlab::vulkan
