#include <algorithm>
#include <filesystem>

#include "compiler/project/paths.h"
#include "compiler/support/limits.h"
#include "compiler/support/spelling.h"
#include "runtime/package/files.h"
#include "shaderlab/options.h"

namespace shaderlab {
namespace {

class DiskFiles final : public FileSystem {
 public:
  /// Reads one byte past the limit at most, which is enough to refuse the file.
  std::optional<std::string> read(const std::string& path) const override {
    return readStart(path, limits::kFileBytes + 1);
  }

  std::optional<std::string> readStart(const std::string& path, std::size_t most) const override {
    std::string bytes;
    return disk::read(path, most, bytes) ? std::nullopt : std::optional(std::move(bytes));
  }

  std::vector<Entry> list(const std::string& folder) const override {
    std::vector<Entry> entries;
    for (disk::Entry& entry : disk::list(folder)) {
      if (entry.isFolder && entry.isLink && leadsBack(childOf(folder, entry.name))) continue;
      entries.push_back({std::move(entry.name), entry.isFolder});
    }
    return entries;
  }

  std::string absolute(const std::string& path) const override { return disk::absolute(path); }
  std::string real(const std::string& path) const override { return disk::real(absolute(path)); }

 private:
  /// Whether a link leads to or above a folder that its path goes through, which would make a walk endless.
  bool leadsBack(const std::string& link) const {
    const std::string target = real(link);
    for (std::string folder = parentOf(link); !folder.empty(); folder = parentOf(folder)) {
      if (isInside(childOf(real(folder), "."), target)) return true;
    }
    return false;
  }
};

class MemoryFiles final : public FileSystem {
 public:
  explicit MemoryFiles(std::map<std::string, std::string>&& files) {
    for (auto& [path, bytes] : files) files_[FileSystem::absolute(path)] = std::move(bytes);
  }

  std::optional<std::string> read(const std::string& path) const override {
    const auto found = files_.find(absolute(path));
    return found != files_.end() ? std::optional(found->second) : std::nullopt;
  }

  std::vector<Entry> list(const std::string& folder) const override {
    const std::string prefix = childOf(absolute(folder), "");
    std::vector<Entry> entries;
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
      const std::size_t end = file->first.find('/', prefix.size());
      Entry entry{file->first.substr(prefix.size(), end - prefix.size()), end != std::string::npos};
      if (entries.empty() || entries.back().name != entry.name) entries.push_back(std::move(entry));
    }
    return entries;
  }

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace

bool hasExtension(std::string_view path, std::string_view extension) {
  return path.size() > extension.size() && equalIgnoringCase(path.substr(path.size() - extension.size()), extension);
}

std::string nearestTo(std::string_view origin, std::span<const std::string> paths) {
  const auto rank = [&](const std::string& path) {
    const auto shared = std::mismatch(path.begin(), path.end(), origin.begin(), origin.end()).first;
    return std::pair(-std::count(path.begin(), shared, '/'), std::string_view(path));
  };
  const auto nearest = std::ranges::min_element(paths, {}, rank);
  return nearest != paths.end() ? *nearest : "";
}

bool isImported(std::string_view name) { return !name.starts_with('.') && !name.ends_with('~'); }

std::string FileSystem::absolute(const std::string& path) const {
  std::string normal = utf8Path(("/" / nativePath(path)).lexically_normal());
  if (normal.size() > 1 && normal.ends_with('/')) normal.pop_back();
  return normal;
}

std::shared_ptr<const FileSystem> diskFiles() { return std::make_shared<DiskFiles>(); }

std::shared_ptr<const FileSystem> memoryFiles(std::map<std::string, std::string> files) {
  return std::make_shared<MemoryFiles>(std::move(files));
}

}  // namespace shaderlab
