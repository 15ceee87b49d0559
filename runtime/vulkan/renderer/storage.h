// The renderer's images and buffers, known by `Texture::handle`. Every image stays in the general layout.
#pragma once

#include <map>

#include "runtime/vulkan/renderer/device.h"
#include "shaderlab/texture.h"

namespace shaderlab::vulkan {

inline constexpr VkFormat kColorFormat = VK_FORMAT_R32G32B32A32_SFLOAT;
inline constexpr VkFormat kDepthFormat = VK_FORMAT_D32_SFLOAT_S8_UINT;
/// A fixed-point format clamps the depth that it is compared with, so what lies beyond the map is lit.
inline constexpr VkFormat kShadowFormat = VK_FORMAT_D16_UNORM;

struct ImageDescription {
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  VkFormat format = kColorFormat;
  std::uint32_t samples = 1;
  TextureShape shape = TextureShape::Flat;
  std::uint32_t layers = 1;
  std::uint32_t levels = 1;
  Sampling sampling = {Filter::Linear, {Wrap::Clamp, Wrap::Clamp, Wrap::Clamp}};
  bool isTarget = true;

  bool isDepth() const { return format == kDepthFormat || format == kShadowFormat; }
};

struct DeviceImage : ImageDescription {
  VkImage image = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;     ///< For shaders.
  std::vector<VkImageView> attachments;  ///< Of a target, by layer.
  VkImageAspectFlags aspects = 0;
  Cleanup cleanup;
};

/// In memory that the host can read and write.
struct DeviceBuffer {
  VkBuffer buffer = VK_NULL_HANDLE;
  char* bytes = nullptr;
  std::size_t size = 0;
  Cleanup cleanup;
};

class Storage {
 public:
  explicit Storage(Device& device);

  Texture createImage(const ImageDescription& description);
  Texture upload(const Image& image);
  /// Zeroed.
  Texture createBuffer(std::size_t size);
  /// These last until `owner` runs.
  Texture createImage(const ImageDescription& description, Cleanup& owner);
  Texture createBuffer(std::size_t size, Cleanup& owner);
  /// No recorded command may still need it.
  void release(const Texture& texture);

  /// Null where the handle is no such thing.
  const DeviceImage* findImage(const Texture& texture) const;
  const DeviceBuffer* findBuffer(const Texture& texture) const;
  /// These throw there instead.
  const DeviceImage& image(const Texture& texture) const;
  const DeviceBuffer& buffer(const Texture& texture) const;

  /// A depth image takes `value[0]`.
  void clear(const Texture& texture, const Vec4& value);
  /// Resolves samples, or scales, as needed.
  void copy(const Texture& source, const Texture& target);
  Image read(const Texture& texture);

 private:
  Texture releaseWith(Cleanup& owner, const Texture& texture);
  VkFormatFeatureFlags featuresOf(VkFormat format) const;
  void requireSupport(const VkImageCreateInfo& info, bool isTarget) const;
  void blit(const DeviceImage& source, std::uint32_t sourceLevel, const DeviceImage& target, std::uint32_t targetLevel);

  Device& device_;
  std::uint64_t lastHandle_ = 0;
  std::map<std::uint64_t, DeviceImage> images_;
  std::map<std::uint64_t, DeviceBuffer> buffers_;
};

}  // namespace shaderlab::vulkan
