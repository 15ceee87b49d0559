#include "runtime/vulkan/renderer/storage.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>

#include "shaderlab/error.h"

namespace shaderlab::vulkan {
namespace {

constexpr VkImageLayout kLayout = VK_IMAGE_LAYOUT_GENERAL;

bool isVolume(const ImageDescription& image) { return image.shape == TextureShape::Volume; }
bool isCube(const ImageDescription& image) {
  return image.shape == TextureShape::Cube || image.shape == TextureShape::CubeArray;
}

VkExtent3D extentOf(const ImageDescription& image, std::uint32_t level = 0) {
  return {std::max(image.width >> level, 1U), std::max(image.height >> level, 1U),
          isVolume(image) ? std::max(image.layers >> level, 1U) : 1};
}

VkImageSubresourceLayers layersOf(const DeviceImage& image, std::uint32_t level = 0) {
  return {image.aspects, level, 0, isVolume(image) ? 1 : image.layers};
}

VkImageSubresourceRange wholeOf(VkImageAspectFlags aspects) {
  return {aspects, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS};
}

VkImageUsageFlags usageOf(const ImageDescription& image, VkFormatFeatureFlags features) {
  VkImageUsageFlags usage =
      VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
  if (!image.isTarget) return usage;
  if (image.isDepth()) return usage | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  if (image.samples == 1) usage |= VK_IMAGE_USAGE_STORAGE_BIT;
  // Some formats that a kernel may write cannot be drawn into.
  const bool isDrawable = !isVolume(image) && (features & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT) != 0;
  return isDrawable ? usage | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT : usage;
}

bool isWellShaped(const Image& image) {
  switch (image.shape) {
    case TextureShape::Flat: return image.layers == 1;
    case TextureShape::FlatArray:
    case TextureShape::Volume: return true;
    case TextureShape::Cube: return image.width == image.height && image.layers == 6;
    case TextureShape::CubeArray: return image.width == image.height && image.layers % 6 == 0;
    default: return false;
  }
}

}  // namespace

Storage::Storage(Device& device) : device_(device) {
  // Vulkan promises neither of these for 32-bit floats.
  const VkFormatFeatureFlags features = featuresOf(kColorFormat);
  for (const auto& [name, bit] :
       {std::pair{"VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT", VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT},
        {"VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT", VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT}}) {
    device.abilities.require({name, features & bit}, "a float target");
  }
}

VkFormatFeatureFlags Storage::featuresOf(VkFormat format) const {
  VkFormatProperties properties;
  device_.vk.GetPhysicalDeviceFormatProperties(device_.physical, format, &properties);
  return properties.optimalTilingFeatures;
}

void Storage::requireSupport(const VkImageCreateInfo& info, bool isTarget) const {
  const auto [width, height, depth] = info.extent;
  if (std::min({width, height, depth, info.arrayLayers}) == 0) throw Error("an image needs at least one texel");
  const Abilities& device = device_.abilities;
  VkImageFormatProperties most = {};
  const VkResult result = device_.vk.GetPhysicalDeviceImageFormatProperties(
      device_.physical, info.format, info.imageType, info.tiling, info.usage, info.flags, &most);
  if (result == VK_ERROR_FORMAT_NOT_SUPPORTED || (result == VK_SUCCESS && (most.sampleCounts & info.samples) == 0)) {
    throw Error(fmt::format("{} has no such image: VkFormat {} with {} samples a pixel", device.deviceName,
                            static_cast<int>(info.format), static_cast<int>(info.samples)));
  }
  check(result, "make an image");

  const std::string who = fmt::format("an image of {}x{}", width, height);
  const char* sides = info.imageType == VK_IMAGE_TYPE_3D ? "maxImageDimension3D"
                      : info.flags != 0                  ? "maxImageDimensionCube"
                                                         : "maxImageDimension2D";
  device.requireWithin({sides, most.maxExtent.width}, who, width, "columns");
  device.requireWithin({sides, most.maxExtent.height}, who, height, "rows");
  device.requireWithin({sides, most.maxExtent.depth}, who, depth, "slices");
  device.requireWithin(SHADERLAB_NAMED(most, maxArrayLayers), who, info.arrayLayers, "layers");
  if (!isTarget) return;
  device.requireWithin(SHADERLAB_NAMED(device.limits, maxFramebufferWidth), who, width, "columns");
  device.requireWithin(SHADERLAB_NAMED(device.limits, maxFramebufferHeight), who, height, "rows");
}

Texture Storage::createImage(const ImageDescription& description) {
  if (description.shape == TextureShape::CubeArray)
    device_.abilities.require(SHADERLAB_NAMED(device_.abilities.features, imageCubeArray), "an array of cubes");
  const Functions& vk = device_.vk;
  DeviceImage image = {description};
  const VkImageAspectFlags sampled = image.isDepth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  image.aspects = image.format == kDepthFormat ? sampled | VK_IMAGE_ASPECT_STENCIL_BIT : sampled;
  const VkImageCreateInfo info = {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                  nullptr,
                                  isCube(image) ? VkImageCreateFlags{VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT} : 0,
                                  isVolume(image) ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                                  image.format,
                                  extentOf(image),
                                  image.levels,
                                  layersOf(image).layerCount,
                                  static_cast<VkSampleCountFlagBits>(image.samples),
                                  VK_IMAGE_TILING_OPTIMAL,
                                  usageOf(image, featuresOf(image.format))};
  requireSupport(info, image.isTarget);
  image.image = device_.create(vk.CreateImage, vk.DestroyImage, info, image.cleanup);
  VkMemoryRequirements requirements;
  vk.GetImageMemoryRequirements(device_.handle, image.image, &requirements);
  VkDeviceMemory memory = device_.allocate(requirements, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, image.cleanup);
  check(vk.BindImageMemory(device_.handle, image.image, memory, 0), "make an image");

  const auto createView = [&](VkImageViewType type, const VkImageSubresourceRange& range) {
    const VkImageViewCreateInfo view = {
        VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, nullptr, 0, image.image, type, image.format, {}, range};
    return device_.create(vk.CreateImageView, vk.DestroyImageView, view, image.cleanup);
  };
  constexpr VkImageViewType kViewTypes[] = {
      VK_IMAGE_VIEW_TYPE_2D,         VK_IMAGE_VIEW_TYPE_2D_ARRAY, VK_IMAGE_VIEW_TYPE_3D,      VK_IMAGE_VIEW_TYPE_CUBE,
      VK_IMAGE_VIEW_TYPE_CUBE_ARRAY, VK_IMAGE_VIEW_TYPE_2D,       VK_IMAGE_VIEW_TYPE_2D_ARRAY};
  image.view = createView(kViewTypes[static_cast<std::size_t>(image.shape)], wholeOf(sampled));
  constexpr VkImageUsageFlags kAttachment =
      VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  for (std::uint32_t layer = 0; (info.usage & kAttachment) != 0 && layer < image.layers; ++layer) {
    image.attachments.push_back(createView(VK_IMAGE_VIEW_TYPE_2D, {image.aspects, 0, 1, layer, 1}));
  }

  const VkImageMemoryBarrier barrier = {VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                        nullptr,
                                        0,
                                        VK_ACCESS_MEMORY_WRITE_BIT,
                                        VK_IMAGE_LAYOUT_UNDEFINED,
                                        kLayout,
                                        VK_QUEUE_FAMILY_IGNORED,
                                        VK_QUEUE_FAMILY_IGNORED,
                                        image.image,
                                        wholeOf(image.aspects)};
  vk.CmdPipelineBarrier(device_.commands(), VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                        nullptr, 0, nullptr, 1, &barrier);
  images_.emplace(++lastHandle_, std::move(image));
  return {lastHandle_, description.width, description.height};
}

Texture Storage::upload(const Image& source) {
  constexpr VkFormat kFormats[] = {VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_R8G8B8A8_SRGB, kColorFormat};
  const std::uint32_t depth = source.shape == TextureShape::Volume ? source.layers : 1;
  const auto levels =
      static_cast<std::uint32_t>(source.mipmaps ? std::bit_width(std::max({source.width, source.height, depth})) : 1);
  const ImageDescription description = {source.width,
                                        source.height,
                                        kFormats[static_cast<std::size_t>(source.format)],
                                        1,
                                        source.shape,
                                        source.layers,
                                        levels,
                                        source.sampling,
                                        false};
  if (source.bytes.size() != source.texelSize() * source.width * source.height * source.layers || !isWellShaped(source))
    throw Error("an image's bytes do not agree with its size and shape");
  Cleanup cleanup;
  const Texture staging = createBuffer(source.bytes.size(), cleanup), texture = createImage(description);
  const DeviceImage& target = image(texture);
  std::memcpy(buffer(staging).bytes, source.bytes.data(), source.bytes.size());
  const VkBufferImageCopy region = {.imageSubresource = layersOf(target), .imageExtent = extentOf(target)};
  device_.vk.CmdCopyBufferToImage(device_.commands(), buffer(staging).buffer, target.image, kLayout, 1, &region);
  for (std::uint32_t level = 1; level < levels; ++level) blit(target, level - 1, target, level);
  device_.finish();
  return texture;
}

Texture Storage::createBuffer(std::size_t size) {
  const Functions& vk = device_.vk;
  device_.abilities.requireWithin(SHADERLAB_NAMED(device_.abilities, maxBufferSize), "a buffer", size, "bytes");
  DeviceBuffer buffer = {.size = size};
  const VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, nullptr, 0, std::max<std::size_t>(size, 4),
                                   VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                                       VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                       VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT};
  buffer.buffer = device_.create(vk.CreateBuffer, vk.DestroyBuffer, info, buffer.cleanup);
  VkMemoryRequirements requirements;
  vk.GetBufferMemoryRequirements(device_.handle, buffer.buffer, &requirements);
  VkDeviceMemory memory = device_.allocate(
      requirements, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT, buffer.cleanup);
  check(vk.BindBufferMemory(device_.handle, buffer.buffer, memory, 0), "make a buffer");
  void* bytes = nullptr;
  check(vk.MapMemory(device_.handle, memory, 0, VK_WHOLE_SIZE, 0, &bytes), "map a buffer");
  buffer.bytes = static_cast<char*>(std::memset(bytes, 0, info.size));
  buffers_.emplace(++lastHandle_, std::move(buffer));
  return {lastHandle_};
}

Texture Storage::createBuffer(std::size_t size, Cleanup& owner) { return releaseWith(owner, createBuffer(size)); }

Texture Storage::createImage(const ImageDescription& description, Cleanup& owner) {
  return releaseWith(owner, createImage(description));
}

Texture Storage::releaseWith(Cleanup& owner, const Texture& texture) {
  owner.add([this, texture] { release(texture); });
  return texture;
}

void Storage::release(const Texture& texture) {
  images_.erase(texture.handle);
  buffers_.erase(texture.handle);
}

const DeviceImage* Storage::findImage(const Texture& texture) const {
  const auto found = images_.find(texture.handle);
  return found == images_.end() ? nullptr : &found->second;
}

const DeviceBuffer* Storage::findBuffer(const Texture& texture) const {
  const auto found = buffers_.find(texture.handle);
  return found == buffers_.end() ? nullptr : &found->second;
}

const DeviceImage& Storage::image(const Texture& texture) const {
  if (const DeviceImage* found = findImage(texture)) return *found;
  throw Error(findBuffer(texture) ? "a buffer was given where an image is needed" : "the renderer has no such image");
}

const DeviceBuffer& Storage::buffer(const Texture& texture) const {
  if (const DeviceBuffer* found = findBuffer(texture)) return *found;
  throw Error("the renderer has no such buffer");
}

void Storage::clear(const Texture& texture, const Vec4& value) {
  const DeviceImage& target = image(texture);
  const VkImageSubresourceRange range = wholeOf(target.aspects);
  if (target.isDepth()) {
    const VkClearDepthStencilValue depth = {value[0], 0};
    device_.vk.CmdClearDepthStencilImage(device_.commands(), target.image, kLayout, &depth, 1, &range);
  } else {
    const auto color = std::bit_cast<VkClearColorValue>(value);
    device_.vk.CmdClearColorImage(device_.commands(), target.image, kLayout, &color, 1, &range);
  }
}

void Storage::blit(const DeviceImage& source, std::uint32_t sourceLevel, const DeviceImage& target,
                   std::uint32_t targetLevel) {
  const VkImageBlit region = {layersOf(source, sourceLevel),
                              {{}, std::bit_cast<VkOffset3D>(extentOf(source, sourceLevel))},
                              layersOf(target, targetLevel),
                              {{}, std::bit_cast<VkOffset3D>(extentOf(target, targetLevel))}};
  device_.vk.CmdBlitImage(
      device_.commands(), source.image, kLayout, target.image, kLayout, 1, &region,
      &source != &target && source.sampling.filter == Filter::Point ? VK_FILTER_NEAREST : VK_FILTER_LINEAR);
}

void Storage::copy(const Texture& from, const Texture& to) {
  const DeviceImage &source = image(from), &target = image(to);
  if (&source == &target) return;
  if (source.layers != 1 || target.layers != 1) throw Error("only a flat image can be copied to a target");
  const VkImageCopy region = {layersOf(source), {}, layersOf(target), {}, extentOf(source)};
  const bool isAlike = source.format == target.format && source.width == target.width && source.height == target.height;
  if (source.samples > 1) {
    if (!isAlike) throw Error("an antialiased picture can only be copied to a float target of its own size");
    const auto resolve = std::bit_cast<VkImageResolve>(region);
    device_.vk.CmdResolveImage(device_.commands(), source.image, kLayout, target.image, kLayout, 1, &resolve);
  } else if (isAlike) {
    device_.vk.CmdCopyImage(device_.commands(), source.image, kLayout, target.image, kLayout, 1, &region);
  } else {
    device_.abilities.require(
        {"VK_FORMAT_FEATURE_BLIT_DST_BIT", featuresOf(target.format) & VK_FORMAT_FEATURE_BLIT_DST_BIT},
        "a writable texture of this type");
    blit(source, 0, target, 0);
  }
}

Image Storage::read(const Texture& texture) {
  const DeviceImage& source = image(texture);
  if (source.format != kColorFormat) throw Error("only float images can be read back");
  Image result = {source.width, source.height, source.layers, source.shape};
  Cleanup cleanup;
  const Texture staging = createBuffer(sizeof(Vec4) * source.width * source.height * source.layers, cleanup);
  const DeviceBuffer& bytes = buffer(staging);
  const VkBufferImageCopy region = {.imageSubresource = layersOf(source), .imageExtent = extentOf(source)};
  device_.vk.CmdCopyImageToBuffer(device_.commands(), source.image, kLayout, bytes.buffer, 1, &region);
  device_.finish();
  result.bytes.assign(bytes.bytes, bytes.bytes + bytes.size);
  return result;
}

}  // namespace shaderlab::vulkan
