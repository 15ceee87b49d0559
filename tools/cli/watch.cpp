#include "tools/cli/watch.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace shaderlab::cli {

std::set<std::string> WatchedFiles::takeChanges() {
  const std::lock_guard lock(mutex_);
  std::set<std::string> changed;
  for (auto& [path, known] : stamps_) {
    const disk::Status stamp = disk::statusOf(path);
    if (std::exchange(known, stamp) != stamp) changed.insert(path);
  }
  return changed;
}

std::set<std::string> WatchedFiles::waitForChange() {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration kInterval = std::chrono::milliseconds(100);
  constexpr int kMostBusyIntervals = 10;
  std::set<std::string> changed;
  Clock::duration pause = kInterval;
  // An editor saves in several steps, so one quiet interval must follow; but a folder may never be quiet.
  for (int busy = 0; busy < kMostBusyIntervals;) {
    std::this_thread::sleep_for(pause);
    const Clock::time_point start = Clock::now();
    std::set<std::string> latest = takeChanges();
    const bool isQuiet = latest.empty();
    changed.merge(latest);
    if (isQuiet && busy > 0) break;
    busy += !isQuiet;
    pause = std::max(kInterval, (Clock::now() - start) * 9);  // A large project takes a tenth of a core at most.
  }
  return changed;
}

// The stamp is taken before the file is read, so no later save is missed.
const std::string& WatchedFiles::noted(const std::string& path) const {
  const std::lock_guard lock(mutex_);
  if (!stamps_.contains(path)) stamps_.emplace(path, disk::statusOf(path));
  return path;
}

}  // namespace shaderlab::cli
