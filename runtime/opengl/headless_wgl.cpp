#ifdef _WIN32
#include <future>
#include <thread>

#include "runtime/opengl/headless.h"
#include "runtime/win32.h"

namespace shaderlab::opengl {
namespace {

// These DLLs are loaded on first use, since they take longer to start than most builds take.
#define SHADERLAB_USER(name) systemFunction<decltype(&(name))>(L"user32.dll", #name)
#define SHADERLAB_GDI(name) systemFunction<decltype(&(name))>(L"gdi32.dll", #name)
#define SHADERLAB_WGL(name) systemFunction<decltype(&(name))>(L"opengl32.dll", #name)

[[noreturn]] void reportNoDriver() {
  throw frame::NoDriver(
      "rendering with OpenGL needs OpenGL 3.3 or OpenGL ES 3.0, and none was found; install the driver of the "
      "graphics card");
}

/// A driver gives the functions that came after OpenGL 1.1, and the system the others.
template <class Function>
Function find(const char* name) {
  const auto found = reinterpret_cast<std::intptr_t>(SHADERLAB_WGL(wglGetProcAddress)(name));
  // Some drivers say with a small number that they have none.
  return found < -1 || found > 3 ? reinterpret_cast<Function>(found) : systemFunction<Function>(L"opengl32.dll", name);
}

/// WGL needs a window. It is never shown, and has a thread of its own, since it would end with the one that made it.
class HiddenWindow {
 public:
  HiddenWindow() {
    std::promise<void> made;
    std::future<void> ready = made.get_future();
    thread_ = std::thread([this, made = std::move(made)]() mutable {
      window_ =
          SHADERLAB_USER(CreateWindowExW)(0, L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
      if (window_) surface_ = SHADERLAB_USER(GetDC)(window_);
      made.set_value();
      MSG message = {};
      while (window_ && SHADERLAB_USER(GetMessageW)(&message, nullptr, 0, 0) > 0)
        SHADERLAB_USER(DispatchMessageW)(&message);
    });
    ready.wait();
  }
  HiddenWindow(const HiddenWindow&) = delete;
  HiddenWindow& operator=(const HiddenWindow&) = delete;
  ~HiddenWindow() {
    if (window_) SHADERLAB_USER(PostMessageW)(window_, WM_QUIT, 0, 0);
    thread_.join();
  }

  HDC surface() const { return surface_; }

 private:
  HWND window_ = nullptr;
  HDC surface_ = nullptr;
  std::thread thread_;
};

/// A driver gives the latest version that it has. Null where it has none.
HGLRC makeContext(HDC surface, bool isEmbedded) {
  PIXELFORMATDESCRIPTOR format = {sizeof(format), 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, PFD_TYPE_RGBA, 32};
  if (!surface || !SHADERLAB_WGL(wglCreateContext) ||
      !SHADERLAB_GDI(SetPixelFormat)(surface, SHADERLAB_GDI(ChoosePixelFormat)(surface, &format), &format))
    return nullptr;
  // Only an old kind of context can find the function that makes the new kind.
  const HGLRC old = SHADERLAB_WGL(wglCreateContext)(surface);
  if (!old) return nullptr;
  const HDC surfaceBefore = SHADERLAB_WGL(wglGetCurrentDC)();
  const HGLRC before = SHADERLAB_WGL(wglGetCurrentContext)();
  SHADERLAB_WGL(wglMakeCurrent)(surface, old);
  constexpr int kMajor = 0x2091, kMinor = 0x2092, kProfile = 0x9126, kCore = 1, kEmbedded = 4;
  const int attributes[] = {kMajor, 3, kMinor, isEmbedded ? 0 : 3, kProfile, isEmbedded ? kEmbedded : kCore, 0};
  const auto create = find<HGLRC(WINAPI*)(HDC, HGLRC, const int*)>("wglCreateContextAttribsARB");
  const HGLRC context = create ? create(surface, nullptr, attributes) : nullptr;
  SHADERLAB_WGL(wglMakeCurrent)(surfaceBefore, before);
  SHADERLAB_WGL(wglDeleteContext)(old);
  return context;
}

}  // namespace

HeadlessContext::HeadlessContext(Target target) {
  if (!isOpenGl(target)) throw Error("OpenGL draws the targets `glsl` and `essl`");
  auto window = std::make_unique<HiddenWindow>();
  context_ = makeContext(window->surface(), target == Target::Essl);
  if (!context_) reportNoDriver();
  display_ = window.release();
}

HeadlessContext::~HeadlessContext() {
  SHADERLAB_WGL(wglDeleteContext)(static_cast<HGLRC>(context_));
  delete static_cast<HiddenWindow*>(display_);
}

GetProcAddress HeadlessContext::functions() { return find<void (*)()>; }

HeadlessContext::Scope::Scope(const HeadlessContext* context) : context_(context) {
  if (!context) return;
  before_ = {SHADERLAB_WGL(wglGetCurrentDC)(), SHADERLAB_WGL(wglGetCurrentContext)()};
  const HDC surface = static_cast<HiddenWindow*>(context->display_)->surface();
  SHADERLAB_WGL(wglMakeCurrent)(surface, static_cast<HGLRC>(context->context_));
}

HeadlessContext::Scope::~Scope() {
  if (context_) SHADERLAB_WGL(wglMakeCurrent)(static_cast<HDC>(before_[0]), static_cast<HGLRC>(before_[1]));
}

}  // namespace shaderlab::opengl
#endif
