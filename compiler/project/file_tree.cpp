#include "compiler/project/file_tree.h"

#include <algorithm>

#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"
#include "compiler/support/spelling.h"
#include "runtime/package/files.h"

namespace shaderlab {

using Entries = std::vector<FileSystem::Entry>;

FileTree::FileTree(const Options& options)
    : files_(options.files ? options.files : diskFiles()), currentFolder_(files_->absolute(".")) {}

std::string FileTree::shown(const std::string& path) const {
  return isInside(path, currentFolder_) ? path.substr(childOf(currentFolder_, "").size()) : path;
}

Hash FileTree::hashOf(const std::string& path) {
  return hashes_.get(path, [&] {
    const std::optional<std::string> bytes = files_->read(path);
    return bytes ? hashText(*bytes) : Hash();
  });
}

const Entries& FileTree::list(const std::string& folder) {
  return listings_.get(folder, [&] {
    Entries entries = files_->list(folder);
    std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    return entries;
  });
}

const std::vector<std::string_view>& FileTree::headersIn(const std::string& folder) {
  return headers_.get(folder, [&] {
    std::vector<std::string_view> names;
    for (const FileSystem::Entry& entry : list(folder)) {
      if (hasExtension(entry.name, ".cginc") || hasExtension(entry.name, ".hlsl")) names.push_back(entry.name);
    }
    return names;
  });
}

const FileSystem::Entry* FileTree::find(const std::string& folder, std::string_view name) {
  const Entries& entries = list(folder);
  const auto exact = std::lower_bound(entries.begin(), entries.end(), name,
                                      [](const auto& entry, std::string_view n) { return entry.name < n; });
  if (exact != entries.end() && exact->name == name) return &*exact;
  const auto& index = lowerCaseListings_.get(folder, [&] {
    std::unordered_map<std::string, const FileSystem::Entry*> made;
    for (const FileSystem::Entry& entry : entries) made.emplace(lowerCase(entry.name), &entry);
    return made;
  });
  const auto loose = index.find(lowerCase(name));
  return loose != index.end() ? loose->second : nullptr;
}

std::string FileTree::locate(std::string folder, std::string_view relative) {
  if (const std::size_t root = startsWithDrive(relative) ? 3 : relative.starts_with('/'); root != 0) {
    folder = files_->absolute(std::string(relative.substr(0, root)));
    relative.remove_prefix(root);
  }
  const bool isEmbedded = folder.starts_with(stdlib::kRoot);
  bool isFolder = true;
  for (std::size_t at = 0; at < relative.size() && !folder.empty();) {
    const std::size_t end = std::min(relative.find_first_of("/\\", at), relative.size());
    const std::string_view part = relative.substr(at, end - at);
    at = end + 1;
    if (part.empty() || part == ".") continue;
    if (part == ".." || isEmbedded) {
      folder = part == ".." ? parentOf(folder) : childOf(folder, part);
      continue;
    }
    const FileSystem::Entry* entry = find(folder, part);
    if (entry == nullptr) return {};
    folder = childOf(folder, entry->name);
    isFolder = entry->isFolder;
  }
  if (!isEmbedded) return isFolder ? "" : folder;
  const stdlib::File* embedded = isInside(folder, stdlib::kRoot)
                                     ? stdlib::find(std::string_view(folder).substr(stdlib::kRoot.size() + 1))
                                     : nullptr;
  return embedded != nullptr ? childOf(stdlib::kRoot, embedded->path) : "";
}

void FileTree::walk(const std::string& folder, std::initializer_list<std::string_view> extensions,
                    std::vector<std::string>& paths) {
  constexpr std::ptrdiff_t kDeepest = 100;
  if (std::count(folder.begin(), folder.end(), '/') > kDeepest) return;
  for (const FileSystem::Entry& entry : list(folder)) {
    // Inside Assets, a folder called Library is the user's own.
    const bool isUnitys = (entry.name == "Library" || entry.name == "Temp") &&
                          (folder.find("/Assets") == std::string::npos || find(folder, "Assets") != nullptr ||
                           find(folder, "ProjectSettings") != nullptr);
    if (!isImported(entry.name) || isUnitys) continue;
    if (entry.isFolder) {
      walk(childOf(folder, entry.name), extensions, paths);
    } else if (std::any_of(extensions.begin(), extensions.end(),
                           [&](std::string_view e) { return hasExtension(entry.name, e); })) {
      paths.push_back(childOf(folder, entry.name));
    }
  }
}

}  // namespace shaderlab
