// Turns a `Draw` into OpenGL calls, by its reflection and its state.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "shaderlab/draw.h"
#include "shaderlab/vulkan/mesh.h"
#include "tests/support/mesa.h"

namespace shaderlab::test {

class OpenGlDevice {
 public:
  OpenGlDevice(Target target, const std::map<std::uint64_t, Image>& images);
  ~OpenGlDevice();

  /// Takes RGBA32F, DEPTH32F_STENCIL8 or DEPTH_COMPONENT16.
  Texture createTarget(GLenum format, std::uint32_t size, TextureShape shape = TextureShape::Flat);
  void drawInto(const Texture& color, const Texture& depth, std::uint32_t face = 0);
  void clear(const Vec4& color, float depth);
  void draw(const Draw& draw, const PipelineState& state, const Context& context, const vulkan::Mesh& mesh,
            std::size_t instances);
  /// These two read the colour target that is being drawn into.
  void copyTo(const Texture& target);
  Image read(std::uint32_t size);

 private:
  struct Stored {
    GLuint name = 0;
    GLenum kind = 0;
  };

  Stored createTexture(TextureShape shape, const Sampling& sampling, bool hasMipmaps);
  Stored upload(const Image& image);
  void bindTexture(const Texture& texture, const Resource& resource, const Context& context);
  void bindBuffer(GLenum kind, const void* bytes, std::size_t size, GLuint binding = 0);

  const std::map<std::uint64_t, Image>& images_;
  std::map<std::uint64_t, Stored> textures_;
  std::map<std::pair<BuiltinTexture, TextureShape>, Stored> builtins_;
  std::map<std::uint64_t, GLuint> programs_;
  std::vector<GLuint> buffers_;
  GLuint framebuffer_ = 0;
  std::uint64_t lastTarget_ = UINT32_MAX;  ///< Beyond the handles of `images_`.
};

}  // namespace shaderlab::test
