#include "tools/cli/interrupt.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <thread>

#ifdef _WIN32
#include "runtime/win32.h"
#endif

namespace shaderlab::cli {
namespace {

// One word holds the signal that came and, above it, the number of writers, so that both change in one step.
constexpr unsigned kWriter = 256;
std::atomic<unsigned> state = 0;
static_assert(decltype(state)::is_always_lock_free);

/// Dying of the signal, and not with a status, tells a shell's loop or `make` to stop too.
void dieOf([[maybe_unused]] int signal) {
#ifdef _WIN32
  TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
#else
  std::signal(signal, SIG_DFL);
  std::raise(signal);
#endif
}

void onSignal(int signal) {
  unsigned before = state.load();
  while (before % kWriter == 0 && !state.compare_exchange_weak(before, before + signal)) {
  }
  if (before < kWriter) dieOf(signal);
}

}  // namespace

void handleInterrupts() {
#ifdef _WIN32
  // For Ctrl-C, Ctrl-Break and the closing of the console, on a thread of its own. To return would end the process.
  SetConsoleCtrlHandler(
      [](DWORD) {
        onSignal(SIGINT);
        Sleep(INFINITE);
        return TRUE;
      },
      TRUE);
#else
  for (const int signal : {SIGINT, SIGTERM}) {
    if (std::signal(signal, onSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
#endif
}

Uninterrupted::Uninterrupted() {
  unsigned before = state.load();
  do {
    while (before % kWriter != 0) std::this_thread::sleep_for(std::chrono::seconds(1));
  } while (!state.compare_exchange_weak(before, before + kWriter));
}

Uninterrupted::~Uninterrupted() {
  const unsigned after = state -= kWriter;
  if (after != 0 && after < kWriter) dieOf(static_cast<int>(after));
}

}  // namespace shaderlab::cli
