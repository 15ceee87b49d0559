#ifndef _WIN32
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

#include "runtime/opengl/headless.h"

namespace shaderlab::opengl {
namespace {

[[noreturn]] void reportNoDriver() {
  throw frame::NoDriver(
      "rendering with OpenGL needs EGL with OpenGL 3.3 or OpenGL ES 3.0, and none was found; on Debian, install "
      "`libegl1` and `libgl1-mesa-dri`, which work without a GPU");
}

PFNEGLGETPROCADDRESSPROC openEgl() {
  void* library = dlopen("libEGL.so.1", RTLD_NOW);
  return library ? reinterpret_cast<PFNEGLGETPROCADDRESSPROC>(dlsym(library, "eglGetProcAddress")) : nullptr;
}

template <class Function>
Function find(const char* name) {
  static const PFNEGLGETPROCADDRESSPROC kGetProcAddress = openEgl();
  return kGetProcAddress ? reinterpret_cast<Function>(kGetProcAddress(name)) : nullptr;
}

#define SHADERLAB_EGL(name) find<decltype(&(name))>(#name)

EGLDisplay openDisplay() {
  if (!SHADERLAB_EGL(eglInitialize) || !SHADERLAB_EGL(eglGetPlatformDisplay)) reportNoDriver();
  for (EGLDisplay display : {SHADERLAB_EGL(eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr),
                             SHADERLAB_EGL(eglGetDisplay)(EGL_DEFAULT_DISPLAY)}) {
    if (display && SHADERLAB_EGL(eglInitialize)(display, nullptr, nullptr) == EGL_TRUE) return display;
  }
  reportNoDriver();
}

}  // namespace

/// A driver gives the latest version that it has.
HeadlessContext::HeadlessContext(Target target) : display_(openDisplay()) {
  if (!isOpenGl(target)) throw Error("OpenGL draws the targets `glsl` and `essl`");
  const bool isEmbedded = target == Target::Essl;
  const EGLenum before = SHADERLAB_EGL(eglQueryAPI)();
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, isEmbedded ? 0 : 3, EGL_NONE};
  if (SHADERLAB_EGL(eglBindAPI)(isEmbedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API) == EGL_TRUE)
    context_ = SHADERLAB_EGL(eglCreateContext)(display_, nullptr, nullptr, version);
  SHADERLAB_EGL(eglBindAPI)(before);
  if (!context_) reportNoDriver();
}

HeadlessContext::~HeadlessContext() { SHADERLAB_EGL(eglDestroyContext)(display_, context_); }

GetProcAddress HeadlessContext::functions() { return find<void (*)()>; }

HeadlessContext::Scope::Scope(const HeadlessContext* context) : context_(context) {
  if (!context) return;
  before_ = {SHADERLAB_EGL(eglGetCurrentDisplay)(), SHADERLAB_EGL(eglGetCurrentSurface)(EGL_DRAW),
             SHADERLAB_EGL(eglGetCurrentSurface)(EGL_READ), SHADERLAB_EGL(eglGetCurrentContext)()};
  SHADERLAB_EGL(eglMakeCurrent)(context->display_, nullptr, nullptr, context->context_);
}

HeadlessContext::Scope::~Scope() {
  if (!context_) return;
  SHADERLAB_EGL(eglMakeCurrent)(before_[0] ? before_[0] : context_->display_, before_[1], before_[2], before_[3]);
}

}  // namespace shaderlab::opengl
#endif
