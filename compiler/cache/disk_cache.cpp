#include "compiler/cache/disk_cache.h"

#include <algorithm>
#include <tuple>

#include "compiler/cache/build_id.h"
#include "compiler/project/paths.h"
#include "runtime/package/files.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

// So that trimming lists few files, small entries are spread over folders, which share half of the limit.
// The large ones, which are few and save the most time, have the other half in a folder of their own.
constexpr std::uint64_t kFolders = 32;
constexpr std::uint64_t kSmallEntriesInAFolder = 4;  // At the least.
constexpr std::string_view kExtension = ".result";

/// Removes the entries that were used longest ago.
void trim(const std::string& folder, std::uint64_t limit) {
  std::vector<std::tuple<decltype(disk::Status::modified), std::uint64_t, std::string>> entries;
  for (const disk::Entry& entry : disk::list(folder)) {
    if (entry.name.find(kExtension) == std::string::npos) continue;
    std::string path = childOf(folder, entry.name);
    const disk::Status status = disk::statusOf(path);
    if (status.kind == disk::Status::Kind::File) entries.emplace_back(status.modified, status.size, std::move(path));
  }
  std::sort(entries.rbegin(), entries.rend());
  std::uint64_t total = 0;
  for (const auto& [time, size, path] : entries) {
    if ((total += size) > limit) disk::removeFile(path);
  }
}

std::optional<CacheEntry> read(const std::string& place) {
  if (disk::touch(place) == std::errc::no_such_file_or_directory) return std::nullopt;
  try {
    return decodeEntry(readFile(place));
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

DiskCache::DiskCache(const Options& options, AssetDatabase& database)
    : options_(options),
      database_(database),
      // Relative paths, in options and in messages, depend on the current folder.
      settings_(Hasher().add(buildId(), hashOptions(options), database.tree.files().absolute(".")).finish()) {}

std::string DiskCache::placeOf(const Hash& input, bool isLarge) const {
  const Hash key = Hasher().add(settings_, input).finish();
  const std::string folder = "results-" + (isLarge ? "large" : std::to_string(key.low % kFolders));
  return childOf(childOf(options_.cacheFolder, folder), key.hex().append(kExtension));
}

std::optional<Result> DiskCache::find(const Hash& input, backend::KeyedModules& earlier) const {
  for (const bool isLarge : {false, true}) {
    std::optional<CacheEntry> entry = isOn() ? read(placeOf(input, isLarge)) : std::nullopt;
    if (!entry) continue;
    if (isCurrent(*entry->result.queries, database_)) return std::move(entry->result);
    earlier.insert(earlier.end(), entry->modules.begin(), entry->modules.end());
  }
  return std::nullopt;
}

void DiskCache::store(const Hash& input, const CacheEntry& entry) const {
  const Result& result = entry.result;
  // The hint for a missing include depends on every file beside it, and where a link leads is no logged query.
  const bool suggests = std::any_of(result.diagnostics.begin(), result.diagnostics.end(),
                                    [](const Diagnostic& d) { return d.kind == DiagnosticKind::Include; });
  if (!isOn() || suggests || !options_.allowedFolders.empty()) return;
  const std::string bytes = encodeEntry(entry);
  const std::uint64_t half = options_.cacheLimit / 2;
  if (bytes.size() > half) return;
  const bool isLarge = bytes.size() > half / kFolders / kSmallEntriesInAFolder;
  const std::string place = placeOf(input, isLarge);
  try {
    writeFileAtomically(place, bytes);
  } catch (const Error&) {
    return;
  }
  const std::string folder = parentOf(place);
  if (isLarge) return trim(folder, half);
  // Trimming lists the folder, so it is done by lot, about once for each 64th of the share that is written. It leaves
  // an eighth free, for what comes until the next time.
  const std::uint64_t share = half / kFolders;
  if (hashText(place).low % (share / 64 + 1) < bytes.size()) trim(folder, share - share / 8);
}

}  // namespace shaderlab
