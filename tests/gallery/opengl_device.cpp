#include "tests/gallery/opengl_device.h"

#include <algorithm>
#include <string>

namespace shaderlab::test {
namespace {

template <std::size_t N, class Enum>
GLenum lookUp(const GLenum (&table)[N], Enum value) {
  if (static_cast<std::size_t>(value) >= N) throw Error("the OpenGL renderer lacks a state or a shape");
  return table[static_cast<std::size_t>(value)];
}

// clang-format off
constexpr GLenum kFactors[] = {GL_ZERO, GL_ONE, GL_DST_COLOR, GL_SRC_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA,
    GL_ONE_MINUS_SRC_COLOR, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_SRC_ALPHA_SATURATE, GL_ONE_MINUS_SRC_ALPHA};
constexpr GLenum kBlendOps[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT, GL_MIN, GL_MAX};
constexpr GLenum kComparisons[] = {GL_ALWAYS, GL_NEVER, GL_LESS, GL_EQUAL, GL_LEQUAL, GL_GREATER, GL_NOTEQUAL,
    GL_GEQUAL, GL_ALWAYS};
constexpr GLenum kStencilOps[] = {GL_KEEP, GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_INCR_WRAP,
    GL_DECR_WRAP};
constexpr GLenum kShapes[] = {GL_TEXTURE_2D, GL_TEXTURE_2D_ARRAY, GL_TEXTURE_3D, GL_TEXTURE_CUBE_MAP,
    GL_TEXTURE_CUBE_MAP_ARRAY};
constexpr GLenum kWraps[] = {GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
constexpr GLenum kFilters[] = {GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
constexpr GLenum kFormats[] = {GL_RGBA8, GL_SRGB8_ALPHA8, GL_RGBA32F};
// clang-format on

void enable(GLenum capability, bool isOn) { (isOn ? glEnable : glDisable)(capability); }

void apply(const PipelineState& state) {
  enable(GL_CULL_FACE, state.cull != CullMode::Off);
  glCullFace(state.cull == CullMode::Front ? GL_FRONT : GL_BACK);
  glFrontFace(state.frontCounterClockwise ? GL_CCW : GL_CW);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(lookUp(kComparisons, state.depthTest));
  glDepthMask(state.depthWrite);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(state.depthBiasSlope, state.depthBiasConstant);
  enable(GL_STENCIL_TEST, state.stencilTest);
  glStencilMask(state.stencilWriteMask);
  for (const auto& [side, face] : {std::pair{GL_FRONT, state.front}, {GL_BACK, state.back}}) {
    glStencilFuncSeparate(side, lookUp(kComparisons, face.comparison), state.stencilReference, state.stencilReadMask);
    glStencilOpSeparate(side, lookUp(kStencilOps, face.fail), lookUp(kStencilOps, face.depthFail),
                        lookUp(kStencilOps, face.pass));
  }
  const TargetState& target = state.targets[0];
  enable(GL_BLEND, target.blends());
  glBlendFuncSeparate(lookUp(kFactors, target.srcColor), lookUp(kFactors, target.dstColor),
                      lookUp(kFactors, target.srcAlpha), lookUp(kFactors, target.dstAlpha));
  glBlendEquationSeparate(lookUp(kBlendOps, target.colorOp), lookUp(kBlendOps, target.alphaOp));
  glColorMask(target.writes(ColorMask::R), target.writes(ColorMask::G), target.writes(ColorMask::B),
              target.writes(ColorMask::A));
}

std::vector<Vec4> streamOf(const vulkan::Mesh& mesh, const std::string& semantic) {
  std::vector<Vec4> stream(mesh.positions.size(), missingVertexValue(semantic));
  const auto take = [&](const auto& values) {
    for (std::size_t i = 0; i < values.size(); ++i) std::copy(values[i].begin(), values[i].end(), stream[i].begin());
  };
  if (semantic == "POSITION0") take(mesh.positions);
  if (semantic == "NORMAL0") take(mesh.normals);
  if (semantic == "TANGENT0") take(mesh.tangents);
  if (semantic == "COLOR0") take(mesh.colors);
  for (int set = 0; semantic.starts_with("TEXCOORD") && set <= semantic.back() - '0'; ++set) take(mesh.uvs.at(set));
  return stream;
}

void requireNoError() {
  if (const GLenum error = glGetError()) throw Error("OpenGL error " + std::to_string(error));
}

}  // namespace

OpenGlDevice::OpenGlDevice(Target target, const std::map<std::uint64_t, Image>& images) : images_(images) {
  useContext(target);
  if (target == Target::Glsl) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
  glGenFramebuffers(1, &framebuffer_);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
}

OpenGlDevice::~OpenGlDevice() {
  for (const auto& entry : textures_) glDeleteTextures(1, &entry.second.name);
  for (const auto& entry : builtins_) glDeleteTextures(1, &entry.second.name);
  for (const auto& entry : programs_) glDeleteProgram(entry.second);
  glDeleteBuffers(buffers_.size(), buffers_.data());
  glDeleteFramebuffers(1, &framebuffer_);
}

OpenGlDevice::Stored OpenGlDevice::createTexture(TextureShape shape, const Sampling& sampling, bool hasMipmaps) {
  Stored texture = {.kind = lookUp(kShapes, shape)};
  glGenTextures(1, &texture.name);
  glBindTexture(texture.kind, texture.name);
  const GLenum filter = sampling.filter == Filter::Point ? GL_NEAREST : GL_LINEAR;
  glTexParameteri(texture.kind, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(texture.kind, GL_TEXTURE_MIN_FILTER, hasMipmaps ? lookUp(kFilters, sampling.filter) : filter);
  glTexParameteri(texture.kind, GL_TEXTURE_WRAP_S, lookUp(kWraps, sampling.wrap[0]));
  glTexParameteri(texture.kind, GL_TEXTURE_WRAP_T, lookUp(kWraps, sampling.wrap[1]));
  glTexParameteri(texture.kind, GL_TEXTURE_WRAP_R, lookUp(kWraps, sampling.wrap[2]));
  return texture;
}

OpenGlDevice::Stored OpenGlDevice::upload(const Image& image) {
  const Stored texture = createTexture(image.shape, image.sampling, image.mipmaps);
  const GLenum format = lookUp(kFormats, image.format), type = format == GL_RGBA32F ? GL_FLOAT : GL_UNSIGNED_BYTE;
  if (image.shape == TextureShape::Flat || image.shape == TextureShape::Cube) {
    for (std::uint32_t face = 0; face < image.layers; ++face) {
      glTexImage2D(image.layers == 1 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, 0, format, image.width,
                   image.height, 0, GL_RGBA, type, &image.bytes[image.bytes.size() / image.layers * face]);
    }
  } else {
    glTexImage3D(texture.kind, 0, format, image.width, image.height, image.layers, 0, GL_RGBA, type,
                 image.bytes.data());
  }
  if (image.mipmaps) glGenerateMipmap(texture.kind);
  return texture;
}

Texture OpenGlDevice::createTarget(GLenum format, std::uint32_t size, TextureShape shape) {
  const Stored texture = createTexture(shape, {Filter::Linear, {Wrap::Clamp, Wrap::Clamp, Wrap::Clamp}}, false);
  glTexStorage2D(texture.kind, 1, format, size, size);
  textures_[++lastTarget_] = texture;
  return {lastTarget_, size, size};
}

void OpenGlDevice::drawInto(const Texture& color, const Texture& depth, std::uint32_t face) {
  const bool hasColor = color.handle != 0;
  const Stored stored = textures_.at(depth.handle);
  const GLenum layer = stored.kind == GL_TEXTURE_2D ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP_POSITIVE_X + face;
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                         hasColor ? textures_.at(color.handle).name : 0, 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, layer, stored.name, 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_STENCIL_ATTACHMENT, layer, hasColor ? stored.name : 0, 0);
  glViewport(0, 0, depth.width, depth.height);
}

void OpenGlDevice::clear(const Vec4& color, float depth) {
  apply({});
  glClearColor(color[0], color[1], color[2], color[3]);
  glClearDepthf(depth);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void OpenGlDevice::bindTexture(const Texture& texture, const Resource& resource, const Context& context) {
  Stored& stored = texture.handle != 0 ? textures_[texture.handle] : builtins_[{texture.builtin, resource.shape}];
  if (stored.name == 0) {
    stored = upload(texture.handle != 0 ? images_.at(texture.handle)
                                        : imageOf(texture.builtin, resource.shape, context.colorSpace()));
  }
  glBindTexture(stored.kind, stored.name);
  glTexParameteri(stored.kind, GL_TEXTURE_COMPARE_MODE, resource.comparison ? GL_COMPARE_REF_TO_TEXTURE : GL_NONE);
  glTexParameteri(stored.kind, GL_TEXTURE_COMPARE_FUNC, lookUp(kComparisons, context.shadowComparison()));
}

void OpenGlDevice::bindBuffer(GLenum kind, const void* bytes, std::size_t size, GLuint binding) {
  glGenBuffers(1, &buffers_.emplace_back());
  glBindBuffer(kind, buffers_.back());
  glBufferData(kind, size, bytes, GL_STATIC_DRAW);
  if (kind == GL_UNIFORM_BUFFER) glBindBufferBase(kind, binding, buffers_.back());
}

void OpenGlDevice::draw(const Draw& draw, const PipelineState& state, const Context& context, const vulkan::Mesh& mesh,
                        std::size_t instances) {
  const LoadedProgram& loaded = draw.program();
  GLuint& program = programs_[loaded.key];
  if (program == 0) program = link(*loaded.program);
  glUseProgram(program);
  apply(state);

  for (const LoadedBlock& each : loaded.blocks) {
    const UniformBlock& block = *each.block;
    std::vector<char> bytes(block.size);
    draw.fill(each, bytes.data());
    bindBuffer(GL_UNIFORM_BUFFER, bytes.data(), bytes.size(), block.slot.binding);
    // The driver drops a block that it finds no use for.
    const GLuint index = glGetUniformBlockIndex(program, block.name.c_str());
    if (index != GL_INVALID_INDEX) glUniformBlockBinding(program, index, block.slot.binding);
  }
  for (const LoadedResource& each : loaded.resources) {
    glActiveTexture(GL_TEXTURE0 + each.resource->slot.binding);
    bindTexture(draw.texture(each.name), *each.resource, context);
    glUniform1i(glGetUniformLocation(program, each.resource->codeName.c_str()), each.resource->slot.binding);
  }

  GLuint vertices = 0;
  glGenVertexArrays(1, &vertices);
  glBindVertexArray(vertices);
  for (const Attribute& input : loaded.program->stages.front()->reflection.inputs) {
    const std::vector<Vec4> stream = streamOf(mesh, input.semantic);
    bindBuffer(GL_ARRAY_BUFFER, stream.data(), stream.size() * sizeof(Vec4));
    glEnableVertexAttribArray(input.location);
    glVertexAttribPointer(input.location, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
  }
  bindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.data(), mesh.indices.size() * sizeof(std::uint32_t));
  const std::uint32_t patchSize = loaded.program->stages.at(1)->reflection.patchSize;
  if (patchSize != 0) glPatchParameteri(GL_PATCH_VERTICES, patchSize);
  glDrawElementsInstanced(patchSize != 0 ? GL_PATCHES : GL_TRIANGLES, mesh.indices.size(), GL_UNSIGNED_INT, nullptr,
                          instances);
  glDeleteVertexArrays(1, &vertices);
  requireNoError();
}

void OpenGlDevice::copyTo(const Texture& target) {
  glBindTexture(GL_TEXTURE_2D, textures_.at(target.handle).name);
  glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, target.width, target.height);
}

Image OpenGlDevice::read(std::uint32_t size) {
  Image picture = {.width = size, .height = size, .bytes = std::vector<std::uint8_t>(sizeof(Vec4) * size * size)};
  glReadPixels(0, 0, size, size, GL_RGBA, GL_FLOAT, picture.bytes.data());
  requireNoError();
  return picture;
}

}  // namespace shaderlab::test
