#include "shaderlab/vulkan/renderer.h"

#include <fmt/core.h>

#include <algorithm>

#include "runtime/vulkan/renderer/frame.h"
#include "shaderlab/error.h"

namespace shaderlab::vulkan {

struct Renderer::State {
  /// Runs what `record` records. If that throws, the part that was recorded runs too, so nothing is left pending.
  template <class Record>
  void run(Record record) {
    try {
      record();
    } catch (...) {
      encoder.finish();
      throw;
    }
    encoder.finish();
  }

  Frame& current() {
    if (!frame) throw Error("no frame has begun");
    return *frame;
  }

  Encoder encoder;
  std::optional<Frame> frame;
};

Renderer::Renderer(std::function<void(std::string_view)> onValidation)
    : state_(new State{Encoder(std::move(onValidation))}) {}

Renderer::~Renderer() = default;

Texture Renderer::upload(const Image& image) { return state_->encoder.storage().upload(image); }

Texture Renderer::createTarget(std::uint32_t width, std::uint32_t height) {
  Storage& storage = state_->encoder.storage();
  const Texture target = storage.createImage({width, height});
  state_->run([&] { storage.clear(target, {}); });
  return target;
}

Texture Renderer::createBuffer(std::string_view bytes) {
  Storage& storage = state_->encoder.storage();
  const Texture buffer = storage.createBuffer(bytes.size());
  std::copy(bytes.begin(), bytes.end(), storage.buffer(buffer).bytes);
  return buffer;
}

void Renderer::release(const Texture& texture) { state_->encoder.storage().release(texture); }

void Renderer::begin(const Scene& scene, const Texture& target) {
  if (!state_->encoder.storage().image(target).isTarget) throw Error("only a target can be drawn into");
  try {
    state_->run([&] { state_->frame.emplace(state_->encoder, scene, target).prepare(); });
  } catch (...) {
    state_->frame.reset();  // Half a frame must not be drawn.
    throw;
  }
}

void Renderer::drawScene() {
  state_->run([&] { state_->current().draw(); });
}

void Renderer::blit(const Texture& source, const Texture& target, const Material& material,
                    std::optional<std::size_t> pass) {
  state_->run([&] { state_->current().blit(source, target, material, pass); });
}

void Renderer::copy(const Texture& source, const Texture& target) {
  state_->run([&] { state_->encoder.storage().copy(source, target); });
}

void Renderer::dispatch(const Material& material, std::string_view kernel, const std::array<std::uint32_t, 3>& groups) {
  const LoadedPass* pass = material.shader().subshader().passNamed(kernel);
  if (!pass || pass->pass().kind != PassKind::Kernel)
    throw Error(fmt::format("`{}` has no kernel `{}`", material.shader().shader().name, kernel));
  state_->run([&] { state_->current().dispatch(material, *pass, groups); });
}

Image Renderer::read(const Texture& target) { return state_->encoder.storage().read(target); }

std::string Renderer::readBuffer(const Texture& buffer) {
  const DeviceBuffer& found = state_->encoder.storage().buffer(buffer);
  return {found.bytes, found.size};
}

}  // namespace shaderlab::vulkan
