#include "shaderlab/package.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "runtime/package/files.h"
#include "runtime/package/manifest.h"

namespace shaderlab {
namespace {

constexpr std::string_view kManifestName = "manifest.json";

// A packed file is the magic, a checksum of all that follows it, the manifest's size, the manifest and the code.
constexpr std::string_view kMagic = "shaderlab-pack\r\n";
constexpr std::size_t kDigits = 16;

Shader load(const std::string& path) {
  if (!disk::isFolder(path)) return unpack(readFile(path));
  const auto readCode = [&](const std::string& name, std::uint64_t) { return readFile(path + "/" + name); };
  const disk::FolderLock lock(path);
  return readManifest(readFile(fmt::format("{}/{}", path, kManifestName)), readCode);
}

void removeStaleFiles(const std::string& folder, const Manifest& manifest) {
  for (const disk::Entry& entry : disk::list(folder)) {
    const std::string& name = entry.name;
    const std::string_view meant = unfinishedFileOf(name);
    const bool isStale =
        meant == kManifestName || isCodeFileName(meant) || (isCodeFileName(name) && !manifest.files.contains(name));
    if (isStale && !entry.isFolder) disk::removeFile(fmt::format("{}/{}", folder, name));
  }
}

}  // namespace

std::string checksumOf(std::string_view bytes) {
  return fmt::format("{:016x}", XXH3_64bits(bytes.data(), bytes.size()));
}

std::string fileNameOf(const Module& module) {
  return fmt::format("{}-{}.{}", nameOf(module.stage), module.id,
                     kTargetExtensions[static_cast<std::size_t>(module.target)]);
}

bool isCodeFileName(std::string_view name) {
  constexpr std::size_t kShortestId = 8;
  const std::size_t dash = name.find('-'), dot = name.rfind('.');
  return dash < dot && dot < name.size() && dot - dash > kShortestId &&
         name.find_first_not_of("0123456789abcdef", dash + 1) == dot &&
         fromName<Stage>(kStageNames, name.substr(0, dash)) &&
         fromName<Target>(kTargetExtensions, name.substr(dot + 1));
}

std::string manifestJson(const Shader& shader) { return writeManifest(shader).text; }

// Code is named by its content, so the new never displaces the old, and replacing the manifest is the one step
// from the old package to the new.
void writeFolder(const Shader& shader, const std::string& folder) {
  const Manifest manifest = writeManifest(shader);
  const bool isNew = makeFolders(folder);
  const disk::FolderLock lock(folder);
  for (const auto& [name, module] : manifest.files) {
    const std::string path = fmt::format("{}/{}", folder, name);
    if (!createFile(path, module->code)) writeFileAtomically(path, module->code);
  }
  writeFileAtomically(fmt::format("{}/{}", folder, kManifestName), manifest.text);
  if (!isNew) removeStaleFiles(folder, manifest);
}

std::string pack(const Shader& shader) {
  const Manifest manifest = writeManifest(shader);
  std::string bytes = fmt::format("{}{:016x}{:016x}{}", kMagic, 0, manifest.text.size(), manifest.text);
  for (const auto& file : manifest.files) bytes += file.second->code;
  return std::move(
      bytes.replace(kMagic.size(), kDigits, checksumOf(std::string_view(bytes).substr(kMagic.size() + kDigits))));
}

Shader unpack(std::string_view bytes) {
  constexpr const char* kDamaged = "the package has been altered or cut short";
  if (!bytes.starts_with(kMagic)) throw Error("this is not a shader package");
  const auto take = [&](std::uint64_t size) {
    if (size > bytes.size()) throw Error(kDamaged);
    return std::exchange(bytes, bytes.substr(size)).substr(0, size);
  };
  take(kMagic.size());
  const std::string_view checksum = take(kDigits);
  if (checksum != checksumOf(bytes)) throw Error(kDamaged);
  const std::string_view digits = take(kDigits);
  std::uint64_t manifestSize = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), manifestSize, 16);
  return readManifest(take(manifestSize),
                      [&](const std::string&, std::uint64_t size) { return std::string(take(size)); });
}

Shader loadPackage(const std::string& path) {
  try {
    return load(path);
  } catch (const Error& error) {
    throw Error(fmt::format("cannot load the package `{}`: {}", path, error.what()));
  }
}

}  // namespace shaderlab
