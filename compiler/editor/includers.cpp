#include "compiler/editor/includers.h"

#include <algorithm>
#include <set>

#include "compiler/project/paths.h"
#include "runtime/ascii.h"

namespace shaderlab::editor {
namespace {

/// The last part of each included path, in lower case. Commented ones count too.
std::set<std::string> includedNames(std::string_view text) {
  std::set<std::string> names;
  for (std::size_t at = 0; (at = text.find("include", at)) != std::string_view::npos;) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    std::string_view path = text.substr(at, end - at);
    path.remove_prefix(path.find_first_of("\"<") + 1);
    path = path.substr(0, path.find_first_of("\">"));
    names.insert(lowerCase(path.substr(path.find_last_of("/\\") + 1)));
    at = end;
  }
  return names;
}

std::vector<std::string> foldersToSearch(Workspace& workspace, const std::string& header,
                                         std::span<const std::string> roots) {
  std::vector<std::string> folders = workspace.assets.projects.around(parentOf(header)).assetFolders();
  std::erase_if(folders,
                [](const std::string& folder) { return folder.find("/Library/PackageCache") != std::string::npos; });
  if (!folders.empty()) return folders;
  const auto root = std::ranges::find_if(roots, [&](const std::string& folder) { return isInside(header, folder); });
  return root != roots.end() ? std::vector{*root} : folders;
}

}  // namespace

bool isHeader(std::string_view path) { return !hasExtension(path, ".shader") && !hasExtension(path, ".compute"); }

std::vector<std::string> possibleIncluders(Workspace& workspace, const std::string& header,
                                           std::span<const std::string> roots) {
  FileTree& tree = workspace.assets.tree;
  std::vector<std::string> paths;
  for (const std::string& folder : foldersToSearch(workspace, header, roots))
    tree.walk(folder, {".shader", ".compute", ".cginc", ".hlsl", ".hlslinc"}, paths);
  for (const FileSystem::Entry& entry : tree.list(parentOf(header))) {
    if (!isHeader(entry.name) || hasExtension(entry.name, ".cginc") || hasExtension(entry.name, ".hlsl"))
      paths.push_back(childOf(parentOf(header), entry.name));
  }
  std::multimap<std::string, std::string> includers;
  for (const std::string& path : std::set(paths.begin(), paths.end())) {
    for (const std::string& name : includedNames(tree.files().read(path).value_or(""))) includers.emplace(name, path);
  }

  std::set<std::string> seen = {header};
  std::vector<std::string> pending = {header}, shaders;
  for (std::size_t i = 0; i < pending.size(); ++i) {
    const auto [first, last] = includers.equal_range(lowerCase(lastPartOf(pending[i])));
    for (auto found = first; found != last; ++found) {
      if (seen.insert(found->second).second) (isHeader(found->second) ? pending : shaders).push_back(found->second);
    }
  }
  std::ranges::stable_sort(shaders, std::greater(), [&](const std::string& path) {
    return std::count(path.begin(), std::ranges::mismatch(path, header).in1, '/');
  });
  return shaders;
}

}  // namespace shaderlab::editor
