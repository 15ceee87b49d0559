// A context with no window, from the system's EGL or WGL, which is opened when the first is made and then stays open.
#pragma once

#include "shaderlab/opengl/device.h"

namespace shaderlab::opengl {

class HeadlessContext {
 public:
  explicit HeadlessContext(Target target);
  HeadlessContext(const HeadlessContext&) = delete;
  HeadlessContext& operator=(const HeadlessContext&) = delete;
  ~HeadlessContext();

  static GetProcAddress functions();

  /// Makes a context current while it lives, so that any thread may be the next to use it. Null does nothing.
  class Scope {
   public:
    explicit Scope(const HeadlessContext* context);
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope();

   private:
    const HeadlessContext* context_;
    std::array<void*, 4> before_ = {};  ///< The display, the two surfaces and the context that were current.
  };

 private:
  void* display_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace shaderlab::opengl
