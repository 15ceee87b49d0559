#include "runtime/web/webgpu/storage.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <glm/gtc/packing.hpp>

namespace shaderlab::webgpu {
namespace {

// `GPUTextureUsage`.
constexpr unsigned kCopied = 0x03, kSampled = 0x04, kWritten = 0x08, kDrawnInto = 0x10;

std::vector<std::uint16_t> halvesOf(std::span<const std::uint8_t> floats) {
  std::vector<std::uint16_t> halves(floats.size() / sizeof(float));
  for (std::size_t i = 0; i < halves.size(); ++i) {
    float value = 0;
    std::memcpy(&value, &floats[i * sizeof value], sizeof value);
    halves[i] = glm::packHalf1x16(value);
  }
  return halves;
}

void writeLevel(const DeviceImage& image, std::uint32_t level, std::span<const std::uint8_t> texels) {
  const std::vector<std::uint16_t> halves =
      image.format == "rgba16float" ? halvesOf(texels) : std::vector<std::uint16_t>();
  const std::span<const std::byte> bytes = halves.empty() ? std::as_bytes(texels) : std::as_bytes(std::span(halves));
  const auto side = [&](std::uint32_t size) { return std::max(size >> level, 1U); };
  const std::uint32_t height = side(image.height),
                      layers = image.shape == TextureShape::Volume ? side(image.layers) : image.layers;
  call(kQueue, "writeTexture",
       fmt::format(R"({{"texture":{},"mipLevel":{}}},{},{{"bytesPerRow":{},"rowsPerImage":{}}},[{},{},{}])",
                   image.texture.json(), level, bytesJson(bytes), bytes.size() / height / layers, height,
                   side(image.width), height, layers));
}

}  // namespace

std::string_view dimensionOf(TextureShape shape) {
  constexpr std::string_view kDimensions[] = {"2d", "2d-array", "3d", "cube", "cube-array", "2d", "2d-array"};
  return kDimensions[static_cast<std::size_t>(shape)];
}

Object DeviceImage::viewOf(std::uint32_t level, std::uint32_t layer) const {
  const bool isVolume = shape == TextureShape::Volume;
  return call(texture.id(), "createView",
              fmt::format(R"({{"dimension":"{}","baseMipLevel":{},"mipLevelCount":1,"baseArrayLayer":{}}})",
                          isVolume ? "3d" : "2d", level, isVolume ? 0 : layer));
}

Storage::~Storage() {
  while (!images_.empty()) release(images_.begin()->first);
  while (!buffers_.empty()) release(buffers_.begin()->first);
}

DeviceImage& Storage::add(std::uint64_t handle, Object texture, const ImageDescription& description) {
  Object view = call(texture.id(), "createView",
                     fmt::format(R"({{"dimension":"{}","aspect":"{}"}})", dimensionOf(description.shape),
                                 description.isDepth() ? "depth-only" : "all"));
  DeviceImage& image = images_[handle] = {description, std::move(texture), std::move(view)};
  image.isFilterable = !image.isDepth() && image.samples == 1 && (filtersFloats_ || !image.format.ends_with("32float"));
  return image;
}

std::uint64_t Storage::createImage(const ImageDescription& image, std::uint64_t handle, bool isWritable) {
  if (image.width == 0 || image.height == 0) throw Error("an image needs at least one texel");
  const unsigned usage =
      kCopied | kSampled | (isWritable ? kWritten : 0) | (image.format.ends_with("snorm") ? 0 : kDrawnInto);
  if (handle == 0) handle = createHandle();
  add(handle,
      call(kDevice, "createTexture",
           fmt::format(
               R"({{"size":[{},{},{}],"dimension":"{}","format":"{}","sampleCount":{},"mipLevelCount":{},"usage":{}}})",
               image.width, image.height, image.layers, image.shape == TextureShape::Volume ? "3d" : "2d", image.format,
               image.samples, image.levels, usage)),
      image);
  return handle;
}

std::uint64_t Storage::upload(const Image& source) {
  frame::validate(source);
  const bool needsFilter = source.sampling.filter != Filter::Point || source.mipmaps;
  const char* formats[] = {"rgba8unorm", "rgba8unorm-srgb",
                           filtersFloats_ || !needsFilter ? "rgba32float" : "rgba16float"};
  const std::uint32_t longest =
      std::max({source.width, source.height, source.shape == TextureShape::Volume ? source.layers : 1});
  const std::uint64_t handle =
      createImage({source.width, source.height, formats[static_cast<std::size_t>(source.format)], 1, source.shape,
                   source.layers, source.mipmaps ? static_cast<std::uint32_t>(std::bit_width(longest)) : 1});
  DeviceImage& image = images_[handle];
  image.sampling = source.sampling;
  writeLevel(image, 0, source.bytes);
  for (std::uint32_t i = 0; i < source.smallerLevels.size(); ++i) writeLevel(image, i + 1, source.smallerLevels[i]);
  return handle;
}

std::uint64_t Storage::import(Object texture, const ImageDescription& description, const Sampling& sampling) {
  const std::uint64_t handle = createHandle();
  DeviceImage& image = add(handle, std::move(texture), description);
  image.sampling = sampling;
  image.isImported = true;
  return handle;
}

std::uint64_t Storage::createBuffer(std::span<const std::byte> bytes, BufferUse use, std::size_t size) {
  constexpr unsigned kCopiedInto = 0x08;
  if (bytes.size() % 4 != 0) throw Error("a buffer's size must be a multiple of four bytes");
  Object buffer = call(kDevice, "createBuffer",
                       fmt::format(R"({{"size":{},"usage":{}}})", std::max({size, bytes.size(), std::size_t{4}}),
                                   static_cast<unsigned>(use) | kCopiedInto));
  call(kQueue, "writeBuffer", fmt::format("{},0,{}", buffer.json(), bytesJson(bytes)));
  return buffers_.emplace(createHandle(), DeviceBuffer{std::move(buffer)}).first->first;
}

void Storage::release(std::uint64_t handle) {
  const auto image = images_.extract(handle);
  const auto buffer = buffers_.extract(handle);
  if (image && !image.mapped().isImported) call(image.mapped().texture.id(), "destroy");
  if (buffer) call(buffer.mapped().buffer.id(), "destroy");
  releases_ += image || buffer;
}

}  // namespace shaderlab::webgpu
