#include "runtime/opengl/api.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::opengl {

Api::Api(const GetProcAddress& getProcAddress) {
#define SHADERLAB_LOAD(name, upper) name = reinterpret_cast<PFNGL##upper##PROC>(getProcAddress("gl" #name));  // NOLINT
  SHADERLAB_GL_FUNCTIONS(SHADERLAB_LOAD)
  const auto text = [](const GLubyte* bytes) { return std::string(bytes ? reinterpret_cast<const char*>(bytes) : ""); };
  const std::string version = GetString ? text(GetString(GL_VERSION)) : "";
  if (version.empty()) throw Error("no OpenGL context is current");
  isEmbedded = version.starts_with("OpenGL ES");
  renderer = text(GetString(GL_RENDERER));
  version_ = 10 * integer(GL_MAJOR_VERSION) + integer(GL_MINOR_VERSION);
  require(has(33, 30), "drawing", "OpenGL 3.3 or OpenGL ES 3.0");
  lastBlockBinding = integer(GL_MAX_UNIFORM_BUFFER_BINDINGS) - 1;
  for (GLint i = integer(GL_NUM_EXTENSIONS); i-- > 0;) extensions_.insert(text(GetStringi(GL_EXTENSIONS, i)));
  if (isEmbedded) ClipControl = reinterpret_cast<PFNGLCLIPCONTROLPROC>(getProcAddress("glClipControlEXT"));
  if (has(kNever, 32)) BlendBarrierKHR = reinterpret_cast<PFNGLBLENDBARRIERKHRPROC>(getProcAddress("glBlendBarrier"));
}

bool Api::has(int desktop, int embedded, std::initializer_list<std::string_view> extensions) const {
  return version_ >= (isEmbedded ? embedded : desktop) ||
         std::ranges::any_of(extensions, [&](std::string_view name) { return extensions_.contains(name); });
}

void Api::require(bool isThere, std::string_view who, std::string_view what) const {
  if (!isThere) throw Error(fmt::format("{} needs {}, which {} lacks", who, what, renderer));
}

void Api::check(std::string_view action) const {
  const GLenum error = GetError();
  if (error == GL_NO_ERROR) return;
  throw Error(fmt::format("OpenGL could not {}: {}", action,
                          error == GL_OUT_OF_MEMORY ? "out of memory" : fmt::format("error {:#06x}", error)));
}

GLint Api::integer(GLenum name) const {
  GLint value = 0;
  GetIntegerv(name, &value);
  return value;
}

}  // namespace shaderlab::opengl
