#include "compiler/cli/watch.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <map>
#include <thread>
#include <utility>

namespace shaderlab::cli {
namespace {

namespace fs = std::filesystem;
using Stamp = std::pair<fs::file_time_type, std::uintmax_t>;

Stamp stampOf(const std::string& path) {
  const fs::path file(std::u8string(path.begin(), path.end()));
  std::error_code missing;
  return {fs::last_write_time(file, missing), fs::file_size(file, missing)};
}

}  // namespace

std::vector<std::string> waitForChange(const std::vector<std::string>& files) {
  constexpr std::chrono::milliseconds kInterval(100);
  // Kept between calls, so that a file saved during a rebuild is not missed.
  static std::map<std::string, Stamp> known;
  for (const std::string& path : files) known.try_emplace(path, stampOf(path));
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
  return changed;
}

}  // namespace shaderlab::cli
