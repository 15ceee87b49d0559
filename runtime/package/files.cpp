#include "runtime/package/files.h"

#include <fmt/core.h>

#include <map>
#include <random>
#include <set>

#include "runtime/ascii.h"
#include "shaderlab/package.h"

namespace shaderlab {
namespace {

constexpr std::string_view kUnfinished = ".unfinished-";
constexpr std::size_t kRandomDigits = 16;

[[noreturn]] void fail(std::string_view action, std::string_view path, std::error_code error) {
  throw Error(fmt::format("cannot {} `{}`: {}", action, path, lowerCase(error.message())));
}

}  // namespace

std::string normalPath(const std::filesystem::path& path) {
  std::string normal = utf8Path(path.lexically_normal());
#ifdef _WIN32
  if (utf8Path(path).starts_with("//") && !normal.starts_with("//")) normal.insert(0, "/");  // A share, to MinGW.
#endif
  return normal;
}

bool makeFolders(const std::string& folder) {
  if (folder.empty()) return false;
  std::error_code error = disk::makeFolder(folder);
  const std::string parent = utf8Path(nativePath(folder).parent_path());
  if (error == std::errc::no_such_file_or_directory && parent != folder) {
    const bool madeParent = makeFolders(parent);
    error = disk::makeFolder(folder);
    if (madeParent && disk::isFolder(folder)) return true;  // Its name ends with a slash or a dot.
  }
  if (!error || disk::isFolder(folder)) return !error;
  fail("make the folder", folder,
       error == std::errc::file_exists ? make_error_code(std::errc::not_a_directory) : error);
}

bool createFile(const std::string& path, std::string_view bytes) {
  const std::error_code error = disk::writeNew(path, bytes);
  if (error && error != std::errc::file_exists) fail("write", path, error);
  return !error;
}

std::string readFile(const std::string& path) {
  std::string bytes;
  if (const std::error_code error = disk::read(path, SIZE_MAX, bytes)) fail("read", path, error);
  return bytes;
}

void writeFileAtomically(const std::string& path, std::string_view bytes) {
  // Renaming would replace a device such as standard output, or a link, with a plain file.
  const disk::Status old = disk::statusOf(path);
  if (old.kind == disk::Status::Kind::Other) {
    if (const std::error_code error = disk::writeInto(path, bytes)) fail("write", path, error);
    return;
  }
  if (old.kind == disk::Status::Kind::File && old.size == bytes.size() && readFile(path) == bytes) return;
  const std::string destination = old.kind == disk::Status::Kind::Absent ? path : disk::real(path);

  thread_local std::random_device random;  // A seeded generator would repeat itself in a forked process.
  const std::string unfinished = fmt::format("{}{}{:08x}{:08x}", destination, kUnfinished, random(), random());
  std::error_code error = disk::writeNew(unfinished, bytes);
  if (error == std::errc::no_such_file_or_directory) {
    makeFolders(utf8Path(nativePath(destination).parent_path()));
    error = disk::writeNew(unfinished, bytes);
  }
  if (!error) error = disk::rename(unfinished, destination);
  if (!error) return;
  disk::removeFile(unfinished);
  fail("write", path, error);
}

std::string_view unfinishedFileOf(std::string_view name) {
  const std::size_t mark = name.rfind(kUnfinished);
  const bool isOurs = mark != std::string_view::npos && name.size() - mark == kUnfinished.size() + kRandomDigits &&
                      name.find_first_not_of("0123456789abcdef", mark + kUnfinished.size()) == std::string_view::npos;
  return isOurs ? name.substr(0, mark) : std::string_view();
}

void removeUnfinished(std::span<const std::string> paths) {
  std::map<std::string, std::set<std::string, std::less<>>> folders;
  for (const std::string& path : paths) {
    const std::filesystem::path file = "." / nativePath(path);
    if (file.has_filename()) folders[utf8Path(file.parent_path())].insert(utf8Path(file.filename()));
  }
  const auto recent = std::chrono::system_clock::now() - std::chrono::minutes(10);
  for (const auto& [folder, names] : folders) {
    for (const disk::Entry& entry : disk::list(folder)) {
      if (!names.contains(unfinishedFileOf(entry.name))) continue;
      const std::string path = fmt::format("{}/{}", folder, entry.name);
      if (disk::statusOf(path).modified < recent) disk::removeFile(path);
    }
  }
}

}  // namespace shaderlab
