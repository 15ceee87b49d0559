// The calls that open a device, and give it what the page already has on it.
#include "runtime/web/module/state.h"
#include "runtime/web/webgpu/device.h"
#include "shaderlab/opengl/device.h"

extern "C" void (*emscripten_webgl_get_proc_address(const char* name))();  // NOLINT(readability-identifier-naming)

namespace shaderlab::web {
namespace {

std::unique_ptr<State> current;

template <class Device>
Device& deviceAs() {
  return static_cast<Device&>(*state().device);
}

}  // namespace

State& state() {
  if (!current) throw Error("the renderer was used after `dispose`");
  return *current;
}

SHADERLAB_CALL(openDevice) {
  std::unique_ptr<frame::Device> device;
  if (given.flag()) {
    device = std::make_unique<webgpu::Device>();
  } else {
    device = std::make_unique<opengl::Device>(emscripten_webgl_get_proc_address, false);
  }
  const Target target = device->target();
  current.reset(new State{std::move(device), frame::FramePlanner(target, given.flag()), given.flag()});
  return 0;
}

SHADERLAB_CALL(closeDevice) {
  current.reset();
  return 0;
}

SHADERLAB_CALL(importGlTexture) {
  const opengl::ImportedTexture texture = {
      given.word(),     given.word(), given.word(), given.word(), given.choice<TextureShape>(),
      given.sampling(), given.flag()};
  return static_cast<double>(deviceAs<opengl::Device>().import(texture).handle);
}

SHADERLAB_CALL(importGlFramebuffer) {
  return static_cast<double>(deviceAs<opengl::Device>().import(given.next<opengl::ImportedFramebuffer>()).color.handle);
}

SHADERLAB_CALL(importGpuTexture) {
  webgpu::Object texture(given.word());
  const webgpu::ImageDescription description = {given.word(), given.word(), std::string(given.bytes()), given.word(),
                                                given.choice<TextureShape>()};
  return static_cast<double>(
      deviceAs<webgpu::Device>().import(std::move(texture), description, given.sampling()).handle);
}

SHADERLAB_CALL(gpuBufferOf) { return deviceAs<webgpu::Device>().bufferOf(given.word()).id(); }

}  // namespace shaderlab::web
