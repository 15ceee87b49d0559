#include "shaderlab/opengl/device.h"

#include "runtime/opengl/encoder.h"
#include "runtime/opengl/headless.h"

namespace shaderlab::opengl {
namespace {

/// All that needs the context to be current, even to be destroyed.
struct Parts {
  explicit Parts(const GetProcAddress& getProcAddress) : gl(getProcAddress) {}

  Api gl;
  Storage storage{gl};
  Meshes meshes{gl, storage};
  Encoder encoder{gl, storage, meshes};
};

/// Sets what the caller may have left otherwise, and afterwards puts back where the caller was drawing.
class Visit {
 public:
  explicit Visit(Parts& parts) : parts_(parts) {
    const Api& gl = parts.gl;
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (const GLenum length : {GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH}) gl.PixelStorei(length, 0);
    for (const GLenum alignment : {GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT}) gl.PixelStorei(alignment, 4);
  }
  Visit(const Visit&) = delete;
  Visit& operator=(const Visit&) = delete;

  ~Visit() {
    parts_.encoder.reset();
    parts_.gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, drawn_);
    parts_.gl.BindFramebuffer(GL_READ_FRAMEBUFFER, read_);
    parts_.gl.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
  }

 private:
  Parts& parts_;
  GLint drawn_ = parts_.gl.integer(GL_DRAW_FRAMEBUFFER_BINDING);
  GLint read_ = parts_.gl.integer(GL_READ_FRAMEBUFFER_BINDING);
  std::array<GLint, 4> viewport_ = {};
};

}  // namespace

struct Device::State {
  ~State() {
    const HeadlessContext::Scope scope(context.get());
    parts.reset();
  }

  template <class Work>
  void visit(std::string_view action, Work work, bool checks = true) {
    const HeadlessContext::Scope scope(context.get());
    if (checks) parts->gl.GetError();  // It is not ours.
    const Visit visit(*parts);
    work(*parts);
    if (checks) parts->gl.check(action);
  }

  std::unique_ptr<HeadlessContext> context;  ///< Null for the caller's.
  std::unique_ptr<Parts> parts;
};

Device::Device(const GetProcAddress& getProcAddress, bool checksDraws) : state_(std::make_unique<State>()) {
  state_->parts = std::make_unique<Parts>(getProcAddress);
  state_->parts->gl.checksDraws = checksDraws;
}

Device::Device(Target target) : state_(std::make_unique<State>()) {
  state_->context = std::make_unique<HeadlessContext>(target);
  const HeadlessContext::Scope scope(state_->context.get());
  state_->parts = std::make_unique<Parts>(HeadlessContext::functions());
  const Api& gl = state_->parts->gl;
  gl.Disable(GL_DITHER);
  if (!gl.isEmbedded) gl.Enable(GL_FRAMEBUFFER_SRGB);
}

Device::~Device() = default;

Texture Device::import(const ImportedTexture& texture) {
  const DeviceImage image = {{texture.width, texture.height, texture.internalFormat, 1, texture.shape},
                             texture.name,
                             kindOf(texture.shape),
                             texture.sampling,
                             texture.mipmaps};
  return {state_->parts->storage.import(image), texture.width, texture.height};
}

frame::Output Device::import(const ImportedFramebuffer& framebuffer) {
  const auto [name, width, height, format, samples] = framebuffer;
  const Texture both = {state_->parts->storage.import({{width, height, format, samples}, name, GL_FRAMEBUFFER}), width,
                        height};
  return {both, both, samples};
}

std::uint64_t Device::import(ImportedMesh mesh) { return state_->parts->meshes.import(std::move(mesh)); }

Target Device::target() const { return state_->parts->gl.isEmbedded ? Target::Essl : Target::Glsl; }

Texture Device::upload(const Image& image) {
  Texture texture;
  state_->visit("upload an image", [&](Parts& parts) { texture = parts.storage.upload(image); });
  return texture;
}

MeshRange Device::upload(const std::shared_ptr<const Mesh>& mesh) { return state_->parts->meshes.upload(mesh); }

Texture Device::createTarget(std::uint32_t width, std::uint32_t height) {
  Texture target = {0, width, height};
  state_->visit("make a target", [&](Parts& parts) {
    target.handle = parts.storage.createImage({width, height, parts.storage.floatFormat()});
    const frame::Step clear = frame::TargetStep{
        {.colors = {target.handle}, .area = {0, 0, width, height}}, Vec4{}, {}, Conventions::unity(Target::Glsl)};
    parts.encoder.encode({&clear, 1});
  });
  return target;
}

Texture Device::createBuffer(std::string_view bytes) {
  Texture buffer;
  state_->visit("make a buffer", [&](Parts& parts) {
    buffer.handle = parts.storage.createBuffer(std::as_bytes(std::span(bytes)), GL_COPY_WRITE_BUFFER);
  });
  return buffer;
}

void Device::release(std::uint64_t handle) {
  const HeadlessContext::Scope scope(state_->context.get());
  state_->parts->meshes.release(handle);
  state_->parts->storage.release(handle);
}

void Device::run(std::span<const frame::Step> steps) {
  state_->visit(
      "draw", [&](Parts& parts) { parts.encoder.encode(steps); }, state_->parts->gl.checksDraws);
}

Image Device::read(const Texture& target) {
  Image image;
  state_->visit("read a target", [&](Parts& parts) { image = parts.storage.read(target.handle); });
  return image;
}

std::string Device::readBuffer(const Texture& buffer) {
  std::string bytes;
  state_->visit("read a buffer", [&](Parts& parts) { bytes = parts.storage.readBuffer(buffer.handle); });
  return bytes;
}

}  // namespace shaderlab::opengl
