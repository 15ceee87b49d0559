#include "compiler/cli/watch.h"

#include <algorithm>
#include <chrono>
#include <set>
#include <thread>
#include <utility>

#include "runtime/package/files.h"

namespace shaderlab::cli {
namespace {

namespace fs = std::filesystem;
using Stamp = Stamps::mapped_type;

/// When the work that read the files began.
fs::file_time_type lastStart = fs::file_time_type::clock::now();

Stamp stampOf(const std::string& path) {
  const fs::path file = nativePath(path);
  std::error_code missing;
  return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

/// Waits until some stamps are out of date, renews them, and says which.
std::vector<std::string> poll(Stamps& stamps) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration kInterval = std::chrono::milliseconds(100);
  constexpr int kMostBusyIntervals = 10;
  std::set<std::string> changed;
  Clock::duration pause = kInterval;
  // An editor saves in several steps, so one quiet interval must follow; but a folder may never be quiet.
  for (int busy = 0; busy < kMostBusyIntervals;) {
    std::this_thread::sleep_for(pause);
    const Clock::time_point start = Clock::now();
    bool isQuiet = true;
    for (auto& [path, known] : stamps) {
      const Stamp stamp = stampOf(path);
      if (std::exchange(known, stamp) == stamp) continue;
      isQuiet = false;
      changed.insert(path);
    }
    if (isQuiet && busy > 0) break;
    busy += !isQuiet;
    pause = std::max(kInterval, (Clock::now() - start) * 9);  // A large project takes a tenth of a core at most.
  }
  return {changed.begin(), changed.end()};
}

}  // namespace

// The stamp is taken before the file is read, so no later save is missed.
const std::string& WatchedFiles::noted(const std::string& path) const {
  const std::lock_guard lock(mutex_);
  if (!stamps_.contains(path)) stamps_.emplace(path, stampOf(path));
  return path;
}

void WatchedFiles::waitForChange() {
  const std::lock_guard lock(mutex_);
  poll(stamps_);
}

std::vector<std::string> waitForChange(const std::vector<std::string>& files) {
  // Kept between calls, so that a file saved during a rebuild is not missed.
  static Stamps known;
  Stamps stamps;
  for (const std::string& path : files) {
    // A file that is new to us may have been saved since it was read. Folders have no size, and change with our output.
    const Stamp stamp = stampOf(path);
    const bool mayBeStale = stamp.first > lastStart && stamp.second != static_cast<std::uintmax_t>(-1);
    stamps.insert(*known.try_emplace(path, mayBeStale ? Stamp() : stamp).first);
  }
  std::vector<std::string> changed = poll(stamps);
  for (const std::string& path : changed) known[path] = stamps[path];
  lastStart = fs::file_time_type::clock::now();
  return changed;
}

}  // namespace shaderlab::cli
