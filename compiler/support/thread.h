// A thread with a stack of a chosen size. The default is 512 KB on some systems, too little for deep code.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace shaderlab {

class Thread {
 public:
#ifdef __EMSCRIPTEN__
  static constexpr bool kCanStart = false;
#else
  static constexpr bool kCanStart = true;
#endif
  /// What code at the limits needs, but for its branches.
  static constexpr std::size_t kUsualStack = 8 << 20;

  explicit Thread(std::function<void()> body, std::size_t stackBytes = kUsualStack);
  Thread(Thread&& other) noexcept;
  /// Waits for it.
  ~Thread();

 private:
  struct Native;
  std::unique_ptr<Native> native_;
};

}  // namespace shaderlab
