#ifdef _WIN32
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "runtime/ascii.h"
#include "runtime/package/disk.h"
#include "runtime/win32.h"

namespace shaderlab::disk {
namespace {

constexpr std::wstring_view kLong = LR"(\\?\)", kLongShare = LR"(\\?\UNC\)", kDevice = LR"(\\.\)";
constexpr std::size_t kLargestTransfer = 1 << 24;

/// Common errors have the words that they have on other systems.
std::error_code lastError() {
  switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return std::make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: return std::make_error_code(std::errc::file_exists);
    case ERROR_ACCESS_DENIED: return std::make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL: return std::make_error_code(std::errc::no_space_on_device);
    default: return {static_cast<int>(code), std::system_category()};
  }
}

std::error_code errorOf(BOOL succeeded) { return succeeded ? std::error_code() : lastError(); }

/// Calls a function that fills a buffer, or else says how large a one it needs.
template <class Fill>
std::wstring textFrom(Fill fill) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size()) text.resize(size + 1);
  text.resize(size);
  return text;
}

/// The absolute path in the form that may be longer than MAX_PATH, whatever the system's settings.
std::wstring longForm(const std::string& path) {
  if (path.empty() || path.find('\0') != std::string::npos) return {};
  const std::wstring given = toUtf16(path.size() == 2 && path[1] == ':' ? path + '/' : path);
  const std::wstring full =
      textFrom([&](wchar_t* text, DWORD size) { return GetFullPathNameW(given.c_str(), size, text, nullptr); });
  if (full.empty() || full.starts_with(kLong) || full.starts_with(kDevice)) return full;
  return full.starts_with(LR"(\\)") ? std::wstring(kLongShare) + full.substr(2) : std::wstring(kLong) + full;
}

std::string plainForm(std::wstring_view path) {
  std::string text = path.starts_with(kLongShare) ? "//" + toUtf8(path.substr(kLongShare.size()))
                                                  : toUtf8(path.substr(path.starts_with(kLong) ? kLong.size() : 0));
  std::ranges::replace(text, '\\', '/');
  if (text.ends_with('/')) text.pop_back();
  if (text.size() > 1 && text[1] == ':') text[0] = upperCase(text[0]);
  return text;
}

/// Where the last name begins; 0 for a drive or a share, which no folder lists.
std::size_t startOfName(std::string_view path) {
  return path.starts_with("//") && std::ranges::count(path, '/') < 4 ? 0 : path.rfind('/') + 1;
}

class OpenFile {
 public:
  /// Others may still read, write, replace or remove it.
  OpenFile(const std::wstring& path, DWORD access, DWORD creation = OPEN_EXISTING)
      : handle_(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            creation, creation == OPEN_EXISTING ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (isOpen()) CloseHandle(handle_);
  }

  bool isOpen() const { return handle_ != INVALID_HANDLE_VALUE; }
  HANDLE handle() const { return handle_; }

  Status status() const {
    using enum Status::Kind;
    BY_HANDLE_FILE_INFORMATION about = {};
    if (!isOpen()) return {};
    if (GetFileType(handle_) != FILE_TYPE_DISK || !GetFileInformationByHandle(handle_, &about)) return {Other};
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32 | low; };
    constexpr std::uint64_t kTicksTo1970 = 116'444'736'000'000'000;
    const std::uint64_t ticks = joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return {(about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? Folder : File,
            joined(about.nFileSizeHigh, about.nFileSizeLow),
            decltype(Status::modified)(std::chrono::nanoseconds((ticks - kTicksTo1970) * 100))};
  }

  std::error_code write(std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
      const auto size = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
      if (!WriteFile(handle_, bytes.data(), size, &count, nullptr)) return lastError();
    }
    return {};
  }

 private:
  HANDLE handle_;
};

HANDLE findFirst(const std::wstring& pattern, WIN32_FIND_DATAW& found) {
  return FindFirstFileExW(pattern.c_str(), FindExInfoBasic, &found, FindExSearchNameMatch, nullptr, 0);
}

/// With each name in the case that it has on the disk, and not as `PROGRA~1`, so that paths can be compared as text.
std::string spelt(const std::string& path) {
  static std::mutex mutex;
  static std::map<std::string, std::string> known;
  const std::size_t start = startOfName(path);
  if (start == 0) return path;
  if (const std::lock_guard lock(mutex); known.contains(path)) return known[path];
  const std::string folder = spelt(path.substr(0, start - 1)) + '/', name = path.substr(start);
  WIN32_FIND_DATAW found = {};
  const bool isPattern = path.find_first_of("*?<>\"") != std::string::npos;
  const HANDLE search = isPattern ? INVALID_HANDLE_VALUE : findFirst(longForm(path), found);
  if (search == INVALID_HANDLE_VALUE) return folder + name;
  FindClose(search);
  const std::lock_guard lock(mutex);
  return known[path] = folder + toUtf8(found.cFileName);
}

}  // namespace

Status statusOf(const std::string& path) {
  const std::wstring name = longForm(path);
  return name.starts_with(kDevice) ? Status{Status::Kind::Other} : OpenFile(name, FILE_READ_ATTRIBUTES).status();
}

std::vector<Entry> list(const std::string& folder) {
  std::vector<Entry> entries;
  const std::wstring name = longForm(folder);
  WIN32_FIND_DATAW found = {};
  const HANDLE search =
      name.empty() ? INVALID_HANDLE_VALUE : findFirst(name + (name.ends_with(L'\\') ? L"*" : L"\\*"), found);
  if (search == INVALID_HANDLE_VALUE) return entries;
  do {
    Entry entry = {toUtf8(found.cFileName), (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0,
                   (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0};
    if (entry.name != "." && entry.name != "..") entries.push_back(std::move(entry));
  } while (FindNextFileW(search, &found));
  FindClose(search);
  return entries;
}

std::string absolute(const std::string& path) { return spelt(plainForm(longForm(path))); }

std::string real(const std::string& path) {
  const OpenFile file(longForm(path), FILE_READ_ATTRIBUTES);
  const std::wstring found = textFrom([&](wchar_t* text, DWORD size) {
    return file.isOpen() ? GetFinalPathNameByHandleW(file.handle(), text, size, 0) : 0;
  });
  if (!found.empty()) return plainForm(found);
  const std::string whole = absolute(path);
  const std::size_t start = startOfName(whole);
  return start == 0 ? whole : real(whole.substr(0, start - 1)) + whole.substr(start - 1);
}

std::error_code read(const std::string& path, std::size_t most, std::string& bytes) {
  const OpenFile file(longForm(path), GENERIC_READ);
  if (!file.isOpen()) return lastError();
  const Status status = file.status();
  if (status.kind != Status::Kind::File)
    return std::make_error_code(status.kind == Status::Kind::Folder ? std::errc::is_a_directory
                                                                    : std::errc::invalid_argument);
  bytes.resize(std::min<std::uint64_t>(status.size, most));
  DWORD count = 0;
  for (std::size_t done = 0; done < bytes.size(); done += count) {
    const auto size = static_cast<DWORD>(std::min(bytes.size() - done, kLargestTransfer));
    if (!ReadFile(file.handle(), &bytes[done], size, &count, nullptr)) return lastError();
    if (count == 0) bytes.resize(done);
  }
  return {};
}

std::error_code writeNew(const std::string& path, std::string_view bytes) {
  const OpenFile file(longForm(path), GENERIC_WRITE, CREATE_NEW);
  if (!file.isOpen()) return lastError();
  const std::error_code error = file.write(bytes);
  if (error) removeFile(path);
  return error;
}

std::error_code writeInto(const std::string& path, std::string_view bytes) {
  const OpenFile file(longForm(path), GENERIC_WRITE);
  return file.isOpen() ? file.write(bytes) : lastError();
}

// A file cannot be replaced while it is open, as it briefly is in an engine that reloads it, or in a virus scanner.
std::error_code rename(const std::string& from, const std::string& to) {
  constexpr DWORD kLongestPause = 1024;
  for (DWORD pause = 1;; pause *= 2) {
    if (MoveFileExW(longForm(from).c_str(), longForm(to).c_str(), MOVEFILE_REPLACE_EXISTING)) return {};
    const bool mayBeOpen = GetLastError() == ERROR_ACCESS_DENIED || GetLastError() == ERROR_SHARING_VIOLATION;
    const std::error_code error = lastError();
    if (isFolder(to)) return std::make_error_code(std::errc::is_a_directory);
    if (!mayBeOpen || pause > kLongestPause) return error;
    Sleep(pause);
  }
}

std::error_code makeFolder(const std::string& path) {
  return errorOf(CreateDirectoryW(longForm(path).c_str(), nullptr));
}

std::error_code touch(const std::string& path) {
  FILETIME now = {};
  GetSystemTimeAsFileTime(&now);
  const OpenFile file(longForm(path), FILE_WRITE_ATTRIBUTES);
  return errorOf(file.isOpen() && SetFileTime(file.handle(), nullptr, nullptr, &now));
}

void removeFile(const std::string& path) { DeleteFileW(longForm(path).c_str()); }
void makeReadOnly(const std::string& path) { SetFileAttributesW(longForm(path).c_str(), FILE_ATTRIBUTE_READONLY); }

// A mutex that is named for the folder's identity puts no file in the folder, which may be read-only.
FolderLock::FolderLock(const std::string& folder) : handle_(0) {
  BY_HANDLE_FILE_INFORMATION about = {};
  if (!GetFileInformationByHandle(OpenFile(longForm(folder), FILE_READ_ATTRIBUTES).handle(), &about)) return;
  const std::string name = fmt::format(R"(Global\shaderlab-{:x}-{:x}-{:x})", about.dwVolumeSerialNumber,
                                       about.nFileIndexHigh, about.nFileIndexLow);
  const HANDLE mutex = CreateMutexW(nullptr, FALSE, toUtf16(name).c_str());
  if (mutex) WaitForSingleObject(mutex, INFINITE);
  handle_ = reinterpret_cast<std::intptr_t>(mutex);
}

FolderLock::~FolderLock() {
  if (handle_ == 0) return;
  ReleaseMutex(reinterpret_cast<HANDLE>(handle_));
  CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

}  // namespace shaderlab::disk
#endif
