// The file operations that packages are built from. Failures are an `Error`.
#pragma once

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "runtime/package/disk.h"

namespace shaderlab {

/// For taking a path apart. Only `disk` touches files.
inline std::filesystem::path nativePath(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// With forward slashes.
inline std::string utf8Path(const std::filesystem::path& path) {
  std::u8string text = path.u8string();  // MinGW's generic form loses one of the slashes that begin a share.
  std::replace(text.begin(), text.end(), static_cast<char8_t>(std::filesystem::path::preferred_separator), u8'/');
  return {text.begin(), text.end()};
}

/// Whether it begins as `C:/` or `C:\` does.
inline bool startsWithDrive(std::string_view path) {
  return path.size() > 2 && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

/// Without `.` and `..`, as far as its text shows.
std::string normalPath(const std::filesystem::path& path);

/// Returns whether the folder was missing.
bool makeFolders(const std::string& folder);

/// Writes a new file. Returns false, and does nothing, where the name is taken.
bool createFile(const std::string& path, std::string_view bytes);

/// For the name of a file that a killed `writeFileAtomically` left, the name that it was to get; else nothing.
std::string_view unfinishedFileOf(std::string_view name);

/// Removes such files for these paths, but for recent ones, which another process may be writing.
void removeUnfinished(std::span<const std::string> paths);

}  // namespace shaderlab
