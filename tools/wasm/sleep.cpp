// Emscripten's own `nanosleep` spins, and `--watch` sleeps nearly all the time.
#include <ctime>

extern "C" void shaderlabSleep(double milliseconds);

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int nanosleep(const timespec* time, timespec* /*left*/) {
  shaderlabSleep(static_cast<double>(time->tv_sec) * 1e3 + static_cast<double>(time->tv_nsec) / 1e6);
  return 0;
}
