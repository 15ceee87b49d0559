// Textures and buffers by handle.
#pragma once

#include "runtime/frame/handle_table.h"
#include "runtime/web/webgpu/host.h"
#include "shaderlab/frame/device.h"

namespace shaderlab::webgpu {

struct ImageDescription {
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  std::string format;
  std::uint32_t samples = 1;
  TextureShape shape = TextureShape::Flat;
  std::uint32_t layers = 1;
  std::uint32_t levels = 1;

  bool isDepth() const { return format.starts_with("depth"); }
  bool hasStencil() const { return format.ends_with("stencil8"); }
  bool operator==(const ImageDescription&) const = default;
};

struct DeviceImage : ImageDescription {
  Object texture;
  Object view;  ///< For a shader.
  Sampling sampling = {Filter::Linear, {Wrap::Clamp, Wrap::Clamp, Wrap::Clamp}};
  bool isFilterable = true;
  bool isImported = false;

  /// One level of one layer; of a volume, all of that level.
  Object viewOf(std::uint32_t level, std::uint32_t layer) const;
};

struct DeviceBuffer {
  Object buffer;
};

std::string_view dimensionOf(TextureShape shape);

/// The only one of floats that every device can blend and filter, and of which four fit a pass.
inline constexpr const char* kFloatFormat = "rgba16float";

/// `GPUBufferUsage`.
enum class BufferUse : std::uint8_t { Indices = 0x10, Vertices = 0x20, Uniforms = 0x40, Storage = 0x84 };

class Storage : public frame::HandleTable<DeviceImage, DeviceBuffer> {
 public:
  Storage() = default;
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage();

  /// It starts as zeros. Makes a handle, unless it is given one.
  std::uint64_t createImage(const ImageDescription& description, std::uint64_t handle = 0, bool isWritable = false);
  /// Leaves the mipmaps that the image does not bring for the caller to draw.
  std::uint64_t upload(const Image& image);
  std::uint64_t import(Object texture, const ImageDescription& description, const Sampling& sampling);
  /// `size` may be more than the bytes.
  std::uint64_t createBuffer(std::span<const std::byte> bytes, BufferUse use, std::size_t size = 0);
  /// No command that uses it may be waiting to be submitted.
  void release(std::uint64_t handle);
  /// Grows with each release, so that what refers to textures and buffers can be dropped.
  std::uint64_t releases() const { return releases_; }

 private:
  DeviceImage& add(std::uint64_t handle, Object texture, const ImageDescription& description);

  bool filtersFloats_ = hasFeature("float32-filterable");
  std::uint64_t releases_ = 0;
};

}  // namespace shaderlab::webgpu
