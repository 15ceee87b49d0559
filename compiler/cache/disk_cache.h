// Results kept on disk between runs. An entry is found by the compiler's build, the options and the file's path,
// and counts only while every fact that it was built from still holds. Whatever goes wrong is a miss.
#pragma once

#include "compiler/cache/entry.h"

namespace shaderlab {

/// Safe on any thread, and beside other processes: entries appear whole or not at all.
class DiskCache {
 public:
  DiskCache(const Options& options, AssetDatabase& database);

  /// Where the entry is out of date, its modules go to `earlier`: an edit leaves most of them right.
  std::optional<Result> find(const Hash& input, backend::KeyedModules& earlier) const;
  void store(const Hash& input, const CacheEntry& entry) const;
  bool isOn() const { return !options_.cacheFolder.empty(); }

 private:
  std::string placeOf(const Hash& input, bool isLarge) const;

  const Options& options_;
  AssetDatabase& database_;
  Hash settings_;
};

}  // namespace shaderlab
