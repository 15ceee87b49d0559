#include "tools/cli/progress.h"

#include <fmt/core.h>

#include <utility>

#include "tools/cli/print.h"

namespace shaderlab::cli {

using namespace std::chrono_literals;

Progress::Progress(std::size_t total, bool isWanted)
    : total_(total),
      isEnabled_(isWanted && standardErrorIsTerminal()),
      nextDraw_(std::chrono::steady_clock::now() + 300ms) {}

void Progress::advance() {
  constexpr std::size_t kWidth = 30;
  ++done_;
  const auto now = std::chrono::steady_clock::now();
  if (!isEnabled_ || now < nextDraw_) return;
  nextDraw_ = now + 50ms;
  isShown_ = true;
  writeToStandardError(
      fmt::format("\r[{:<{}}] {}/{} shaders", std::string(kWidth * done_ / total_, '='), kWidth, done_, total_));
}

void Progress::erase() {
  if (std::exchange(isShown_, false)) writeToStandardError("\r\x1B[K");
}

}  // namespace shaderlab::cli
