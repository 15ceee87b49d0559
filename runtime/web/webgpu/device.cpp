#include "runtime/web/webgpu/device.h"

namespace shaderlab::webgpu {

Texture Device::import(Object texture, const ImageDescription& description, const Sampling& sampling) {
  return {storage_.import(std::move(texture), description, sampling), description.width, description.height};
}

Texture Device::upload(const Image& image) {
  const std::uint64_t handle = storage_.upload(image);
  if (image.mipmaps && image.smallerLevels.empty()) encoder_.drawMipmaps(handle);
  return {handle, image.width, image.height};
}

Texture Device::createTarget(std::uint32_t width, std::uint32_t height) {
  return {storage_.createImage({width, height, kFloatFormat}), width, height};
}

Texture Device::createBuffer(std::string_view bytes) {
  return {storage_.createBuffer(std::as_bytes(std::span(bytes)), BufferUse::Storage)};
}

void Device::release(std::uint64_t handle) {
  for (const auto& entry : meshes_.remove(handle)) storage_.release(entry.second);
  storage_.release(handle);
}

Image Device::read(const Texture& /*target*/) { throw Error("WebGPU gives a target's texels only with a promise"); }

std::string Device::readBuffer(const Texture& /*buffer*/) {
  throw Error("WebGPU gives a buffer's bytes only with a promise");
}

}  // namespace shaderlab::webgpu
