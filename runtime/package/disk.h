// What the project asks of the system's files. Paths are UTF-8; those that come back have forward slashes.
//
// Windows has code of its own, since MinGW's std::filesystem knows no links, shares, long paths or times below a
// second. There a drive's root is `C:`, so that a path is its parent, a slash and a name on every system.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace shaderlab::disk {

struct Status {
  /// `Other` is a device or a pipe.
  enum class Kind : std::uint8_t { Absent, File, Folder, Other };

  bool operator==(const Status&) const = default;

  Kind kind = Kind::Absent;
  std::uint64_t size = 0;
  std::chrono::sys_time<std::chrono::nanoseconds> modified;
};

struct Entry {
  std::string name;
  bool isFolder = false;  ///< Or a link to one.
  bool isLink = false;
};

/// Of what a link leads to.
Status statusOf(const std::string& path);
inline bool exists(const std::string& path) { return statusOf(path).kind != Status::Kind::Absent; }
inline bool isFolder(const std::string& path) { return statusOf(path).kind == Status::Kind::Folder; }

/// In no order; empty for what is no folder.
std::vector<Entry> list(const std::string& folder);

/// With no `.`, `..` or slash at the end. On Windows, what exists is spelt as the disk spells it.
std::string absolute(const std::string& path);

/// The same, with the links followed in as much of it as exists.
std::string real(const std::string& path);

/// Reads the start of a plain file.
std::error_code read(const std::string& path, std::size_t most, std::string& bytes);

/// Writes a file that must not exist, and leaves nothing if that fails.
std::error_code writeNew(const std::string& path, std::string_view bytes);

/// Writes to a device or a pipe.
std::error_code writeInto(const std::string& path, std::string_view bytes);

/// Gives a file another name in one step, in place of any file that has it.
std::error_code rename(const std::string& from, const std::string& to);

/// Its parent must exist.
std::error_code makeFolder(const std::string& path);

/// Sets a file's time to now.
std::error_code touch(const std::string& path);

void removeFile(const std::string& path);
void makeReadOnly(const std::string& path);

/// Waits until no other thread or process holds the folder. The system lets go if the process dies.
/// Where a file system has no locks, a lone build is still safe, so failing to lock is no error.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  std::intptr_t handle_;
};

}  // namespace shaderlab::disk
