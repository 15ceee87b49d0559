#include "compiler/cli/watch.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <thread>
#include <utility>

#include "runtime/package/files.h"

namespace shaderlab::cli {
namespace {

namespace fs = std::filesystem;
using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;

/// When the work that read the files began.
fs::file_time_type lastStart = fs::file_time_type::clock::now();

Stamp stampOf(const std::string& path) {
  const fs::path file = nativePath(path);
  std::error_code missing;
  return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

}  // namespace

std::vector<std::string> waitForChange(const std::vector<std::string>& files) {
  constexpr std::chrono::milliseconds kInterval(100);
  // Kept between calls, so that a file saved during a rebuild is not missed.
  static std::map<std::string, Stamp> known;
  for (const std::string& path : files) {
    // A file that is new to us may have been saved since it was read. Folders have no size, and change with our output.
    const Stamp stamp = stampOf(path);
    const bool mayBeStale = stamp.first > lastStart && stamp.second != static_cast<std::uintmax_t>(-1);
    known.try_emplace(path, mayBeStale ? Stamp() : stamp);
  }
  std::vector<std::string> changed;
  // An editor saves in several steps, so one quiet interval must follow.
  for (bool quiet = true; changed.empty() || !quiet;) {
    std::this_thread::sleep_for(kInterval);
    quiet = true;
    for (const std::string& path : files) {
      const Stamp stamp = stampOf(path);
      if (std::exchange(known[path], stamp) == stamp) continue;
      quiet = false;
      if (std::find(changed.begin(), changed.end(), path) == changed.end()) changed.push_back(path);
    }
  }
  lastStart = fs::file_time_type::clock::now();
  return changed;
}

}  // namespace shaderlab::cli
