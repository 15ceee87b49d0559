#include "runtime/package/files.h"

#include <fmt/core.h>

#include <cerrno>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <map>
#include <random>
#include <set>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "runtime/ascii.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

constexpr std::string_view kUnfinished = ".unfinished-";
constexpr std::size_t kRandomDigits = 16;

[[noreturn]] void fail(std::string_view action, std::string_view path, std::error_code error) {
  throw Error(fmt::format("cannot {} `{}`: {}", action, path, lowerCase(error.message())));
}

std::error_code lastError() { return {errno, std::generic_category()}; }

/// Writes a file that must not exist, and leaves nothing if that fails.
std::error_code writeNew(const std::string& path, std::string_view bytes) {
#ifdef _WIN32
  std::FILE* file = _wfopen(nativePath(path).c_str(), L"wbx");
#else
  std::FILE* file = std::fopen(path.c_str(), "wbx");
#endif
  if (!file) return lastError();
  std::setvbuf(file, nullptr, _IONBF, 0);
  const bool isWhole = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
  if (std::fclose(file) == 0 && isWhole) return {};
  std::error_code error = lastError(), ignored;
  std::filesystem::remove(nativePath(path), ignored);
  return error;
}

}  // namespace

bool makeFolders(const std::filesystem::path& folder) {
  std::error_code error;
  const bool made = !folder.empty() && std::filesystem::create_directories(folder, error);
  if (error) fail("make the folder", utf8Path(folder), error);
  return made;
}

bool createFile(const std::string& path, std::string_view bytes) {
  const std::error_code error = writeNew(path, bytes);
  if (error && error != std::errc::file_exists) fail("write", path, error);
  return !error;
}

std::string readFile(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(nativePath(path), error);
  if (error) fail("read", path, error);
  std::string bytes(size, '\0');
  if (!std::ifstream(nativePath(path), std::ios::binary).read(bytes.data(), size)) fail("read", path, lastError());
  return bytes;
}

void writeFileAtomically(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  fs::path destination = nativePath(path);
  if (fs::exists(fs::symlink_status(destination, error))) {
    // Renaming would replace a device such as standard output, or a link, with a plain file.
    if (fs::is_other(destination, error)) {
      if (std::ofstream(destination, std::ios::binary).write(bytes.data(), bytes.size()).flush()) return;
      fail("write", path, lastError());
    }
    if (fs::file_size(destination, error) == bytes.size() && readFile(path) == bytes) return;
    if (fs::path real = fs::canonical(destination, error); !error) destination = std::move(real);
  }

  thread_local std::random_device random;  // A seeded generator would repeat itself in a forked process.
  const std::string unfinished =
      fmt::format("{}{}{:08x}{:08x}", utf8Path(destination), kUnfinished, random(), random());
  error = writeNew(unfinished, bytes);
  if (error == std::errc::no_such_file_or_directory) {
    makeFolders(destination.parent_path());
    error = writeNew(unfinished, bytes);
  }
  if (!error) fs::rename(nativePath(unfinished), destination, error);
  if (!error) return;
  std::error_code ignored;
  fs::remove(nativePath(unfinished), ignored);
  fail("write", path, error);
}

std::string_view unfinishedFileOf(std::string_view name) {
  const std::size_t mark = name.rfind(kUnfinished);
  const bool isOurs = mark != std::string_view::npos && name.size() - mark == kUnfinished.size() + kRandomDigits &&
                      name.find_first_not_of("0123456789abcdef", mark + kUnfinished.size()) == std::string_view::npos;
  return isOurs ? name.substr(0, mark) : std::string_view();
}

void removeUnfinished(std::span<const std::string> paths) {
  namespace fs = std::filesystem;
  std::map<fs::path, std::set<std::string, std::less<>>> folders;
  for (const std::string& path : paths) {
    const fs::path file = "." / nativePath(path);
    if (file.has_filename()) folders[file.parent_path()].insert(utf8Path(file.filename()));
  }
  const fs::file_time_type recent = fs::file_time_type::clock::now() - std::chrono::minutes(10);
  for (const auto& [folder, names] : folders) {
    std::error_code error, gone;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      if (names.contains(unfinishedFileOf(utf8Path(entry->path().filename()))) && entry->last_write_time(gone) < recent)
        fs::remove(entry->path(), gone);
    }
  }
}

// Where a file system has no locks, a lone build is still safe, so failing to lock is no error.
#ifdef _WIN32
FolderLock::FolderLock(const std::string& folder) {
  for (;; Sleep(1)) {
    handle_ = reinterpret_cast<std::intptr_t>(CreateFileW(nativePath(folder + "/.lock").c_str(), GENERIC_WRITE, 0,
                                                          nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
    if (handle_ != -1 || GetLastError() != ERROR_SHARING_VIOLATION) return;
  }
}

FolderLock::~FolderLock() { CloseHandle(reinterpret_cast<HANDLE>(handle_)); }
#else
FolderLock::FolderLock(const std::string& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  while (flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() { close(static_cast<int>(handle_)); }
#endif

}  // namespace shaderlab
