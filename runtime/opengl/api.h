// OpenGL's functions as a table, and what the context can do.
#pragma once

#include <GL/glcorearb.h>

#include <set>
#include <string>
#include <string_view>

#include "shaderlab/opengl/device.h"

// clang-format off
#define SHADERLAB_GL_FUNCTIONS(X) \
  X(GetString, GETSTRING) X(GetStringi, GETSTRINGI) X(GetIntegerv, GETINTEGERV) X(GetError, GETERROR) \
  X(Enable, ENABLE) X(Disable, DISABLE) X(Enablei, ENABLEI) X(Disablei, DISABLEI) X(Viewport, VIEWPORT) \
  X(Scissor, SCISSOR) X(CullFace, CULLFACE) X(FrontFace, FRONTFACE) X(DepthFunc, DEPTHFUNC) X(DepthMask, DEPTHMASK) \
  X(PolygonOffset, POLYGONOFFSET) X(StencilMask, STENCILMASK) X(StencilFuncSeparate, STENCILFUNCSEPARATE) \
  X(StencilOpSeparate, STENCILOPSEPARATE) X(BlendFuncSeparate, BLENDFUNCSEPARATE) X(BlendEquation, BLENDEQUATION) \
  X(BlendEquationSeparate, BLENDEQUATIONSEPARATE) X(BlendFuncSeparatei, BLENDFUNCSEPARATEI) \
  X(BlendEquationSeparatei, BLENDEQUATIONSEPARATEI) X(ColorMask, COLORMASK) X(ColorMaski, COLORMASKI) \
  X(LogicOp, LOGICOP) X(ClipControl, CLIPCONTROL) X(PixelStorei, PIXELSTOREI) \
  X(GenTextures, GENTEXTURES) X(DeleteTextures, DELETETEXTURES) X(BindTexture, BINDTEXTURE) \
  X(ActiveTexture, ACTIVETEXTURE) X(TexParameteri, TEXPARAMETERI) X(TexImage2D, TEXIMAGE2D) \
  X(TexImage3D, TEXIMAGE3D) X(TexStorage2D, TEXSTORAGE2D) X(TexStorage3D, TEXSTORAGE3D) \
  X(TexSubImage2D, TEXSUBIMAGE2D) X(TexSubImage3D, TEXSUBIMAGE3D) X(GenerateMipmap, GENERATEMIPMAP) \
  X(GenSamplers, GENSAMPLERS) X(DeleteSamplers, DELETESAMPLERS) X(BindSampler, BINDSAMPLER) \
  X(SamplerParameteri, SAMPLERPARAMETERI) X(GenRenderbuffers, GENRENDERBUFFERS) \
  X(DeleteRenderbuffers, DELETERENDERBUFFERS) X(BindRenderbuffer, BINDRENDERBUFFER) \
  X(RenderbufferStorageMultisample, RENDERBUFFERSTORAGEMULTISAMPLE) X(GenFramebuffers, GENFRAMEBUFFERS) \
  X(DeleteFramebuffers, DELETEFRAMEBUFFERS) X(BindFramebuffer, BINDFRAMEBUFFER) \
  X(FramebufferTexture2D, FRAMEBUFFERTEXTURE2D) X(FramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER) \
  X(CheckFramebufferStatus, CHECKFRAMEBUFFERSTATUS) X(DrawBuffers, DRAWBUFFERS) X(BlitFramebuffer, BLITFRAMEBUFFER) \
  X(ReadPixels, READPIXELS) X(ClearBufferfv, CLEARBUFFERFV) X(ClearBufferfi, CLEARBUFFERFI) \
  X(GenBuffers, GENBUFFERS) X(DeleteBuffers, DELETEBUFFERS) X(BindBuffer, BINDBUFFER) X(BufferData, BUFFERDATA) \
  X(BindBufferRange, BINDBUFFERRANGE) X(BindBufferBase, BINDBUFFERBASE) X(MapBufferRange, MAPBUFFERRANGE) \
  X(UnmapBuffer, UNMAPBUFFER) X(GenVertexArrays, GENVERTEXARRAYS) X(DeleteVertexArrays, DELETEVERTEXARRAYS) \
  X(BindVertexArray, BINDVERTEXARRAY) X(EnableVertexAttribArray, ENABLEVERTEXATTRIBARRAY) \
  X(DisableVertexAttribArray, DISABLEVERTEXATTRIBARRAY) X(VertexAttribPointer, VERTEXATTRIBPOINTER) \
  X(VertexAttribIPointer, VERTEXATTRIBIPOINTER) X(VertexAttrib4fv, VERTEXATTRIB4FV) \
  X(VertexAttribI4i, VERTEXATTRIBI4I) X(VertexAttribI4ui, VERTEXATTRIBI4UI) X(CreateShader, CREATESHADER) \
  X(DeleteShader, DELETESHADER) X(ShaderSource, SHADERSOURCE) X(CompileShader, COMPILESHADER) \
  X(GetShaderiv, GETSHADERIV) X(GetShaderInfoLog, GETSHADERINFOLOG) X(AttachShader, ATTACHSHADER) \
  X(CreateProgram, CREATEPROGRAM) X(DeleteProgram, DELETEPROGRAM) X(LinkProgram, LINKPROGRAM) \
  X(GetProgramiv, GETPROGRAMIV) X(GetProgramInfoLog, GETPROGRAMINFOLOG) X(UseProgram, USEPROGRAM) \
  X(GetUniformBlockIndex, GETUNIFORMBLOCKINDEX) X(UniformBlockBinding, UNIFORMBLOCKBINDING) \
  X(GetUniformLocation, GETUNIFORMLOCATION) X(Uniform1i, UNIFORM1I) \
  X(GetProgramResourceIndex, GETPROGRAMRESOURCEINDEX) X(ShaderStorageBlockBinding, SHADERSTORAGEBLOCKBINDING) \
  X(BindImageTexture, BINDIMAGETEXTURE) X(PatchParameteri, PATCHPARAMETERI) \
  X(DrawElementsInstanced, DRAWELEMENTSINSTANCED) X(DispatchCompute, DISPATCHCOMPUTE) \
  X(MemoryBarrier, MEMORYBARRIER) X(BlendBarrierKHR, BLENDBARRIERKHR)
// clang-format on

namespace shaderlab::opengl {

class Api {
 public:
  explicit Api(const GetProcAddress& getProcAddress);

  /// Whether the context has that version of its kind, as 43 for 4.3, or else one of the extensions.
  bool has(int desktop, int embedded, std::initializer_list<std::string_view> extensions = {}) const;
  /// Throws "WHO needs WHAT, which RENDERER lacks" unless `isThere`.
  void require(bool isThere, std::string_view who, std::string_view what) const;
  /// Throws where OpenGL has reported an error since the last check.
  void check(std::string_view action) const;
  GLint integer(GLenum name) const;
  void set(GLenum capability, bool isOn) const { (isOn ? Enable : Disable)(capability); }

  static constexpr int kNever = 1000;

  /// One that the context lacks may be anything, so ask `has` first.
#define SHADERLAB_DECLARE(name, upper) PFNGL##upper##PROC name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  SHADERLAB_GL_FUNCTIONS(SHADERLAB_DECLARE)
#undef SHADERLAB_DECLARE

  bool isEmbedded = false;
  bool checksDraws = true;
  GLuint lastBlockBinding = 0;  ///< Ours count down from it, as engines keep their own blocks bound from 0 up.
  std::string renderer;

 private:
  int version_ = 0;
  std::set<std::string, std::less<>> extensions_;
};

/// Looks an enumerator up in a table that is in its order.
template <std::size_t N, class Enum>
GLenum lookUp(const GLenum (&table)[N], Enum value) {
  return table[static_cast<std::size_t>(value)];
}

}  // namespace shaderlab::opengl
