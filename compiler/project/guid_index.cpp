#include "compiler/project/guid_index.h"

#include <algorithm>

#include "compiler/project/paths.h"
#include "compiler/project/serialized.h"

namespace shaderlab {

/// The root of the folder's project or repository; else the top of the folders that Unity has imported.
std::string GuidIndex::outermostAround(const std::string& folder) {
  const auto exists = [&](const std::string& path) { return tree_.files().readStart(path, 0).has_value(); };
  std::string outermost = folder;
  for (std::string at = folder; !parentOf(at).empty(); at = parentOf(at)) {
    if (!tree_.list(childOf(at, "Assets")).empty() || exists(childOf(at, ".git/HEAD")) || exists(childOf(at, ".git")))
      return at;
    // Unity keeps a .meta file beside each file and folder that it imports.
    const auto isMeta = [](const FileSystem::Entry& entry) { return hasExtension(entry.name, ".meta"); };
    if (std::ranges::any_of(tree_.list(at), isMeta)) outermost = at;
  }
  return outermost;
}

const std::vector<std::string>& GuidIndex::scopeOf(const std::string& folder) {
  return scopes_.get(folder, [&] {
    std::vector<std::string> scope;
    // A walk from above passes over a folder such as `Samples~`.
    for (std::string at = folder; !at.empty(); at = parentOf(at)) {
      if (at.ends_with('~')) scope.push_back(at);
    }
    const Project& project = projects_.around(folder);
    for (std::string& imported : project.assetFolders()) scope.push_back(std::move(imported));
    scope.push_back(project.root.empty() ? outermostAround(folder) : project.root);
    for (const std::string& given : options_.includeFolders) scope.push_back(tree_.files().absolute(given));
    scope.insert(scope.end(), added_.begin(), added_.end());
    return scope;
  });
}

const GuidIndex::Index& GuidIndex::indexOf(const std::string& folder) {
  return indices_.get(folder, [&] {
    constexpr std::string_view kMeta = ".meta";
    constexpr std::size_t kStart = 512;
    std::vector<std::string> metas;
    tree_.walk(folder, {kMeta}, metas);
    Index index;
    for (const std::string& meta : metas) {
      const std::string guid(guidOf(tree_.files().readStart(meta, kStart).value_or("")));
      if (!guid.empty()) index[guid].push_back(meta.substr(0, meta.size() - kMeta.size()));
    }
    return index;
  });
}

std::string GuidIndex::find(const std::string& folder, const std::string& guid) {
  for (const std::string& searched : scopeOf(folder)) {
    const Index& index = indexOf(searched);
    if (const auto found = index.find(guid); found != index.end()) return nearestTo(childOf(folder, ""), found->second);
  }
  return {};
}

}  // namespace shaderlab
