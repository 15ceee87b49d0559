// The file operations that packages are built from. Failures are an `Error`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace shaderlab {

inline std::filesystem::path nativePath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

inline std::string utf8Path(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

/// Returns whether the folder was missing.
bool makeFolders(const std::filesystem::path& folder);

/// Writes a new file. Returns false, and does nothing, where the name is taken.
bool createFile(const std::string& path, std::string_view bytes);

/// For the name of a file that a killed `writeFileAtomically` left, the name that it was to get; else nothing.
std::string_view unfinishedFileOf(std::string_view name);

/// Removes such files for these paths, but for recent ones, which another process may be writing.
void removeUnfinished(std::span<const std::string> paths);

/// Waits until no other thread or process holds the folder. The system lets go if the process dies.
class FolderLock {
 public:
  explicit FolderLock(const std::string& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  std::intptr_t handle_;
};

}  // namespace shaderlab
