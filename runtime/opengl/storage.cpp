#include "runtime/opengl/storage.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::opengl {
namespace {

bool isLayered(TextureShape shape) { return shape != TextureShape::Flat && shape != TextureShape::Cube; }

std::uint32_t layersOf(TextureShape shape) {
  return shape == TextureShape::Cube || shape == TextureShape::CubeArray ? 6 : 1;
}

/// The layout and the type of texels that an internal format takes.
std::pair<GLenum, GLenum> transferOf(GLenum format) {
  switch (format) {
    case GL_RGBA8:
    case GL_SRGB8_ALPHA8: return {GL_RGBA, GL_UNSIGNED_BYTE};
    case GL_DEPTH_COMPONENT16: return {GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    case GL_DEPTH32F_STENCIL8: return {GL_DEPTH_STENCIL, GL_FLOAT_32_UNSIGNED_INT_24_8_REV};
    case GL_R32I: return {GL_RED_INTEGER, GL_INT};
    case GL_R32UI: return {GL_RED_INTEGER, GL_UNSIGNED_INT};
    case GL_RG32I: return {GL_RG_INTEGER, GL_INT};
    case GL_RG32UI: return {GL_RG_INTEGER, GL_UNSIGNED_INT};
    case GL_RGBA32I: return {GL_RGBA_INTEGER, GL_INT};
    case GL_RGBA32UI: return {GL_RGBA_INTEGER, GL_UNSIGNED_INT};
    case GL_R32F: return {GL_RED, GL_FLOAT};
    case GL_RGBA8_SNORM: return {GL_RGBA, GL_BYTE};
    default: return {GL_RGBA, GL_FLOAT};
  }
}

/// Makes a level of the bound texture. `texels` may be empty.
void specify(const Api& gl, const ImageDescription& image, std::uint32_t layers, GLint level,
             std::span<const std::uint8_t> texels) {
  const auto [layout, type] = transferOf(image.format);
  const auto side = [&](std::uint32_t size) { return static_cast<GLsizei>(std::max(size >> level, 1U)); };
  if (isLayered(image.shape)) {
    return gl.TexImage3D(kindOf(image.shape), level, image.format, side(image.width), side(image.height),
                         image.shape == TextureShape::Volume ? side(layers) : layers, 0, layout, type, texels.data());
  }
  for (std::uint32_t face = 0; face < layers; ++face) {
    gl.TexImage2D(layers == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, image.format,
                  side(image.width), side(image.height), 0, layout, type,
                  texels.subspan(texels.size() / layers * face).data());
  }
}

}  // namespace

GLenum kindOf(TextureShape shape) {
  constexpr GLenum kKinds[] = {GL_TEXTURE_2D,
                               GL_TEXTURE_2D_ARRAY,
                               GL_TEXTURE_3D,
                               GL_TEXTURE_CUBE_MAP,
                               GL_TEXTURE_CUBE_MAP_ARRAY,
                               GL_TEXTURE_2D_MULTISAMPLE,
                               GL_TEXTURE_2D_MULTISAMPLE_ARRAY};
  return lookUp(kKinds, shape);
}

bool ImageDescription::isDepth() const {
  return hasStencil() || format == GL_DEPTH_COMPONENT16 || format == GL_DEPTH_COMPONENT24 ||
         format == GL_DEPTH_COMPONENT32F;
}

Storage::Storage(const Api& gl) : gl_(gl), filtersFloats_(gl.has(0, Api::kNever, {"GL_OES_texture_float_linear"})) {
  if (!gl.has(0, 32, {"GL_EXT_color_buffer_float"})) {
    floatFormat_ = gl.has(0, 32, {"GL_EXT_color_buffer_half_float"}) ? GL_RGBA16F : GL_RGBA8;
  } else if (!filtersFloats_ || !gl.has(0, Api::kNever, {"GL_EXT_float_blend"})) {
    floatFormat_ = GL_RGBA16F;
  }
  gl.GenFramebuffers(framebuffers_.size(), framebuffers_.data());
}

Storage::~Storage() {
  while (!images_.empty()) release(images_.begin()->first);
  while (!buffers_.empty()) release(buffers_.begin()->first);
  gl_.DeleteFramebuffers(framebuffers_.size(), framebuffers_.data());
}

void Storage::requireSize(const ImageDescription& image) const {
  if (image.width == 0 || image.height == 0) throw Error("an image needs at least one texel");
  const auto most = static_cast<std::uint32_t>(gl_.integer(GL_MAX_TEXTURE_SIZE));
  if (std::max(image.width, image.height) <= most) return;
  throw Error(fmt::format("an image of {}x{} is too large: `GL_MAX_TEXTURE_SIZE` is {} on {}", image.width,
                          image.height, most, gl_.renderer));
}

std::uint64_t Storage::createImage(const ImageDescription& description, std::uint64_t handle) {
  requireSize(description);
  if (handle == 0) handle = createHandle();
  DeviceImage& image = images_[handle] = {description, 0, kindOf(description.shape)};
  if (image.samples > 1) {
    gl_.GenRenderbuffers(1, &image.name);
    gl_.BindRenderbuffer(image.kind = GL_RENDERBUFFER, image.name);
    gl_.RenderbufferStorageMultisample(GL_RENDERBUFFER, image.samples, image.format, image.width, image.height);
    return handle;
  }
  gl_.GenTextures(1, &image.name);
  gl_.BindTexture(image.kind, image.name);
  if (!gl_.has(42, 30)) {
    specify(gl_, image, layersOf(image.shape), 0, {});
  } else if (isLayered(image.shape)) {  // OpenGL ES lets shaders write only to textures that were made this way.
    gl_.TexStorage3D(image.kind, 1, image.format, image.width, image.height, layersOf(image.shape));
  } else {
    gl_.TexStorage2D(image.kind, 1, image.format, image.width, image.height);
  }
  return handle;
}

std::uint64_t Storage::createBlank(GLenum format, TextureShape shape, float farDepth) {
  const std::uint64_t handle = createImage({1, 1, format, 1, shape});
  std::array<std::uint8_t, 6 * sizeof(Vec4)> texels = {};
  if (image(handle).isDepth() && farDepth != 0) texels.fill(0xFF);
  const auto [layout, type] = transferOf(format);
  if (isLayered(shape))
    gl_.TexSubImage3D(kindOf(shape), 0, 0, 0, 0, 1, 1, layersOf(shape), layout, type, texels.data());
  for (std::uint32_t face = 0; !isLayered(shape) && face < layersOf(shape); ++face) {
    gl_.TexSubImage2D(shape == TextureShape::Flat ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, 0, 0, 1,
                      1, layout, type, texels.data());
  }
  return handle;
}

Texture Storage::upload(const Image& source) {
  frame::validate(source);
  if (source.shape == TextureShape::CubeArray)
    gl_.require(gl_.has(40, 32), "an array of cubes", "OpenGL 4.0 or OpenGL ES 3.2");
  const GLenum formats[] = {GL_RGBA8, GL_SRGB8_ALPHA8, filtersFloats_ ? GLenum{GL_RGBA32F} : GL_RGBA16F};
  DeviceImage image = {{source.width, source.height, lookUp(formats, source.format), 1, source.shape},
                       0,
                       kindOf(source.shape),
                       source.sampling,
                       source.mipmaps,
                       false};
  requireSize(image);
  gl_.GenTextures(1, &image.name);
  gl_.BindTexture(image.kind, image.name);
  specify(gl_, image, source.layers, 0, source.bytes);
  GLint level = 0;
  for (const std::vector<std::uint8_t>& texels : source.smallerLevels)
    specify(gl_, image, source.layers, ++level, texels);
  if (source.mipmaps && level == 0) gl_.GenerateMipmap(image.kind);
  return {images_.emplace(createHandle(), image).first->first, source.width, source.height};
}

std::uint64_t Storage::import(DeviceImage image) {
  image.isImported = true;
  return images_.emplace(createHandle(), image).first->first;
}

std::uint64_t Storage::createBuffer(std::span<const std::byte> bytes, GLenum use) {
  DeviceBuffer buffer = {.size = bytes.size()};
  gl_.GenBuffers(1, &buffer.name);
  gl_.BindBuffer(use, buffer.name);
  gl_.BufferData(use, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
  return buffers_.emplace(createHandle(), buffer).first->first;
}

void Storage::release(std::uint64_t handle) {
  if (const auto image = images_.extract(handle); image && !image.mapped().isImported)
    (image.mapped().kind == GL_RENDERBUFFER ? gl_.DeleteRenderbuffers : gl_.DeleteTextures)(1, &image.mapped().name);
  if (const auto buffer = buffers_.extract(handle)) gl_.DeleteBuffers(1, &buffer.mapped().name);
}

void Storage::attach(GLenum framebuffer, GLenum point, const DeviceImage* image, std::uint32_t face) const {
  if (!image || image->kind == GL_RENDERBUFFER)
    return gl_.FramebufferRenderbuffer(framebuffer, point, GL_RENDERBUFFER, image ? image->name : 0);
  if (image->kind == GL_FRAMEBUFFER)
    throw Error(
        "a framebuffer cannot join other targets, as deferred shading and logical blending need; import textures");
  gl_.FramebufferTexture2D(framebuffer, point,
                           image->kind == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face,
                           image->name, 0);
}

void Storage::attach(const frame::Attachments& attachments) {
  const auto targetOf = [&](std::uint64_t handle) {
    if (handle != 0 && !image(handle).isTarget) throw Error("only a target can be drawn into");
    return findImage(handle);
  };
  const DeviceImage *first = targetOf(attachments.colors[0]), *depth = targetOf(attachments.depth);
  isCallersFramebuffer_ =
      first && first->kind == GL_FRAMEBUFFER && attachments.colorCount() == 1 && (!depth || depth == first);
  gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, isCallersFramebuffer_ ? first->name : framebuffers_[0]);
  if (isCallersFramebuffer_) return;
  for (GLenum i = 0; i < attachments.colors.size(); ++i)
    attach(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, targetOf(attachments.colors[i]), attachments.face);
  attach(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth, attachments.face);
  attach(GL_DRAW_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, depth && depth->hasStencil() ? depth : nullptr, attachments.face);
  selectTargets((1U << attachments.colorCount()) - 1);
  gl_.require(!gl_.checksDraws || gl_.CheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE,
              "the frame", "targets of these formats and samples");
}

void Storage::selectTargets(unsigned mask) const {
  if (isCallersFramebuffer_) return;
  std::array<GLenum, 4> points = {};
  GLsizei count = 1;
  for (GLenum i = 0; i < points.size(); ++i) {
    if ((mask >> i & 1) == 0) continue;
    points[i] = GL_COLOR_ATTACHMENT0 + i;
    count = static_cast<GLsizei>(i + 1);
  }
  gl_.DrawBuffers(count, points.data());
}

void Storage::attachForReading(const DeviceImage& image) const {
  if (image.shape != TextureShape::Flat) throw Error("only a flat image can be copied to a target");
  gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, image.kind == GL_FRAMEBUFFER ? image.name : framebuffers_[1]);
  if (image.kind != GL_FRAMEBUFFER) attach(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, &image, 0);
}

void Storage::copy(std::uint64_t from, std::uint64_t to) {
  const DeviceImage &source = image(from), &target = image(to);
  if (from == to) return;
  attachForReading(source);
  attach({.colors = {to}});
  const bool scales = source.width != target.width || source.height != target.height;
  gl_.BlitFramebuffer(0, 0, source.width, source.height, 0, 0, target.width, target.height, GL_COLOR_BUFFER_BIT,
                      scales && source.sampling.filter != Filter::Point ? GL_LINEAR : GL_NEAREST);
}

Image Storage::read(std::uint64_t handle) {
  const DeviceImage& source = image(handle);
  const bool isFloat = source.format == GL_RGBA32F || source.format == GL_RGBA16F;
  Image result = {.width = source.width,
                  .height = source.height,
                  .format = isFloat                            ? TexelFormat::Float32
                            : source.format == GL_SRGB8_ALPHA8 ? TexelFormat::Srgb8
                                                               : TexelFormat::Unorm8};
  result.bytes.resize(result.texelSize() * source.width * source.height);
  attachForReading(source);
  gl_.ReadPixels(0, 0, source.width, source.height, GL_RGBA, isFloat ? GL_FLOAT : GL_UNSIGNED_BYTE,
                 result.bytes.data());
  return result;
}

std::string Storage::readBuffer(std::uint64_t handle) const {
  const DeviceBuffer& source = buffer(handle);
  if (source.size == 0) return {};
  gl_.BindBuffer(GL_COPY_READ_BUFFER, source.name);
  const void* mapped =
      gl_.MapBufferRange(GL_COPY_READ_BUFFER, 0, static_cast<GLsizeiptr>(source.size), GL_MAP_READ_BIT);
  if (!mapped) throw Error("OpenGL could not read a buffer");
  std::string bytes(static_cast<const char*>(mapped), source.size);
  gl_.UnmapBuffer(GL_COPY_READ_BUFFER);
  return bytes;
}

}  // namespace shaderlab::opengl
