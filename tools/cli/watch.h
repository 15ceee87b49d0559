// Waiting for files to change.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "runtime/package/disk.h"
#include "shaderlab/options.h"

namespace shaderlab::cli {

/// The time and size of files and folders, by path.
using Stamps = std::map<std::string, disk::Status>;

/// The disk, with a note of each file and folder that was asked for, whether or not it was there.
class WatchedFiles final : public FileSystem {
 public:
  std::optional<std::string> read(const std::string& path) const override { return disk_->read(noted(path)); }
  std::optional<std::string> readStart(const std::string& path, std::size_t size) const override {
    return disk_->readStart(noted(path), size);
  }
  std::vector<Entry> list(const std::string& folder) const override { return disk_->list(noted(folder)); }
  std::string absolute(const std::string& path) const override { return disk_->absolute(path); }
  std::string real(const std::string& path) const override { return disk_->real(path); }

  /// Watches a file that is about to be read some other way.
  const std::string& noted(const std::string& path) const;
  /// Those that are not as they were when first asked for, or at the last call.
  std::set<std::string> takeChanges();
  /// Returns once some of them are not as they were when first asked for, or at the last such return, and says which.
  std::set<std::string> waitForChange();

 private:
  std::shared_ptr<const FileSystem> disk_ = diskFiles();
  mutable std::mutex mutex_;
  mutable Stamps stamps_;
};

}  // namespace shaderlab::cli
