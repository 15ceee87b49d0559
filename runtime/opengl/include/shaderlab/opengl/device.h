// Carries out a frame's steps on OpenGL 3.3 core or OpenGL ES 3.0, and with more stages on later versions.
// Names and enumerators are OpenGL's own numbers, so this header needs none of OpenGL's.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "shaderlab/frame/device.h"
#include "shaderlab/frame/planner.h"

namespace shaderlab::opengl {

/// As `glfwGetProcAddress`, `SDL_GL_GetProcAddress` or `eglGetProcAddress`.
using GetProcAddress = std::function<void (*(const char* name))()>;

inline constexpr std::uint32_t kRgba8 = 0x8058;

/// One of the caller's textures.
struct ImportedTexture {
  std::uint32_t name = 0;
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  std::uint32_t internalFormat = kRgba8;
  TextureShape shape = TextureShape::Flat;
  Sampling sampling;
  bool mipmaps = false;
};

/// One of the caller's framebuffers, with a colour and a depth buffer.
struct ImportedFramebuffer {
  std::uint32_t name = 0;  ///< 0 is the window's.
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  std::uint32_t internalFormat = kRgba8;  ///< Of its colours.
  std::uint32_t samples = 1;
};

/// One of the caller's meshes. An attribute with no stream reads `missingVertexValue`.
struct ImportedMesh {
  struct Stream {
    std::string semantic;  ///< As in `Attribute`.
    std::uint32_t buffer = 0;
    std::size_t offset = 0;
    std::uint32_t stride = 0;
    std::uint32_t components = 3;
    std::uint32_t type = 0x1406;  ///< `GL_FLOAT`.
    bool normalized = false;
  };
  std::vector<Stream> streams;
  std::uint32_t indices = 0;
  std::uint32_t indexType = 0x1405;  ///< `GL_UNSIGNED_INT`.
};

/// A call leaves the framebuffers and the viewport as it found them. It leaves the program, vertex array, samplers and
/// render state at OpenGL's defaults, and changes which buffers and textures are bound.
class Device final : public frame::Device {
 public:
  /// Works on the caller's context, which must be current now, in every call, and when this is destroyed.
  /// Without `checksDraws`, `run` asks OpenGL for no errors, which in a browser means waiting for another process.
  explicit Device(const GetProcAddress& getProcAddress, bool checksDraws = true);
  /// Opens a headless context of its own through EGL, for `Target::Glsl` or `Target::Essl`, or throws
  /// `frame::NoDriver`.
  explicit Device(Target target);
  ~Device() override;

  /// These stay the caller's; `release` only forgets them.
  Texture import(const ImportedTexture& texture);
  frame::Output import(const ImportedFramebuffer& framebuffer);
  std::uint64_t import(ImportedMesh mesh);

  Target target() const override;
  Texture upload(const Image& image) override;
  MeshRange upload(const std::shared_ptr<const Mesh>& mesh) override;
  Texture createTarget(std::uint32_t width, std::uint32_t height) override;
  Texture createBuffer(std::string_view bytes) override;
  void release(std::uint64_t handle) override;
  void run(std::span<const frame::Step> steps) override;
  Image read(const Texture& target) override;
  std::string readBuffer(const Texture& buffer) override;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shaderlab::opengl
