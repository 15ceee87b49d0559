#ifndef _WIN32
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>

#include "runtime/ascii.h"
#include "runtime/package/disk.h"

namespace shaderlab::disk {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() { return {errno, std::generic_category()}; }
std::error_code errorOf(int result) { return result == 0 ? std::error_code() : lastError(); }

std::string withoutEndSlash(const fs::path& path) { return path.has_filename() ? path : path.parent_path(); }

#ifdef __EMSCRIPTEN__
// Under Node on Windows, the C library still knows one root: `C:\Assets` is `/C:/Assets` to it.
bool hasDrive(std::string_view path) { return path.size() >= 3 && path[0] == '/' && path[2] == ':'; }

bool isOnWindows() {
  std::error_code error;
  static const bool kIsOnWindows = hasDrive(fs::current_path(error).native());
  return kIsOnWindows;
}

fs::path fromRoot(std::string path) {
  if (!isOnWindows()) return path;
  std::ranges::replace(path, '\\', '/');
  return hasDrive('/' + path) ? '/' + path : path;
}

std::string spelt(const fs::path& path) {
  const std::string text = withoutEndSlash(path);
  return isOnWindows() && hasDrive(text) ? upperCase(text[1]) + text.substr(2) : text;
}
#else
fs::path fromRoot(const std::string& path) { return path; }
std::string spelt(const fs::path& path) { return withoutEndSlash(path); }
#endif

std::error_code writeAndClose(int file, std::string_view bytes) {
  std::error_code error;
  while (!bytes.empty() && !error) {
    const ssize_t count = write(file, bytes.data(), bytes.size());
    if (count >= 0) bytes.remove_prefix(count);
    if (count < 0 && errno != EINTR) error = lastError();
  }
  const std::error_code closing = errorOf(close(file));
  return error ? error : closing;
}

}  // namespace

Status statusOf(const std::string& path) {
  struct stat about = {};
  if (stat(path.c_str(), &about) != 0) return {};
#ifdef __APPLE__
  const timespec time = about.st_mtimespec;
#else
  const timespec time = about.st_mtim;
#endif
  using enum Status::Kind;
  return {S_ISREG(about.st_mode)   ? File
          : S_ISDIR(about.st_mode) ? Folder
                                   : Other,
          static_cast<std::uint64_t>(about.st_size),
          std::chrono::sys_seconds(std::chrono::seconds(time.tv_sec)) + std::chrono::nanoseconds(time.tv_nsec)};
}

std::vector<Entry> list(const std::string& folder) {
  std::vector<Entry> entries;
  std::error_code error, gone;
  for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error))
    entries.push_back({entry->path().filename(), entry->is_directory(gone), entry->is_symlink(gone)});
  return entries;
}

std::string absolute(const std::string& path) {
  std::error_code error;
  return spelt(fs::absolute(fromRoot(path), error).lexically_normal());
}

std::string real(const std::string& path) {
  std::error_code error;
  return spelt(fs::weakly_canonical(fs::absolute(fromRoot(path), error), error));
}

std::error_code read(const std::string& path, std::size_t most, std::string& bytes) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);  // Fails for a pipe, which opening would wait at.
  if (error) return error;
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return lastError();
  bytes.resize(std::min<std::uintmax_t>(size, most));
  for (std::size_t done = 0; done < bytes.size() && !error;) {
    const ssize_t count = ::read(file, &bytes[done], bytes.size() - done);
    if (count > 0) done += count;
    if (count == 0) bytes.resize(done);
    if (count < 0 && errno != EINTR) error = lastError();
  }
  close(file);
  return error;
}

std::error_code writeNew(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (file < 0) return lastError();
  const std::error_code error = writeAndClose(file, bytes);
  if (error) removeFile(path);
  return error;
}

std::error_code writeInto(const std::string& path, std::string_view bytes) {
  const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  return file < 0 ? lastError() : writeAndClose(file, bytes);
}

std::error_code rename(const std::string& from, const std::string& to) {
  return errorOf(std::rename(from.c_str(), to.c_str()));
}

std::error_code makeFolder(const std::string& path) { return errorOf(mkdir(path.c_str(), 0777)); }
std::error_code touch(const std::string& path) { return errorOf(utimensat(AT_FDCWD, path.c_str(), nullptr, 0)); }
void removeFile(const std::string& path) { unlink(path.c_str()); }
void makeReadOnly(const std::string& path) { chmod(path.c_str(), 0444); }

FolderLock::FolderLock(const std::string& folder) : handle_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
  while (flock(static_cast<int>(handle_), LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() { close(static_cast<int>(handle_)); }

}  // namespace shaderlab::disk
#endif
