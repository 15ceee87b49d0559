#include "tools/cli/inputs.h"

#include <algorithm>
#include <set>

#include "compiler/project/file_tree.h"
#include "compiler/project/paths.h"
#include "runtime/package/files.h"
#include "shaderlab/assets/materials.h"

namespace shaderlab::cli {
namespace {

std::vector<std::string> find(std::span<const std::string> paths, bool wantsMaterials,
                              std::initializer_list<std::string_view> extensions, const Options& options) {
  FileTree tree(options);
  std::vector<std::string> inputs;
  for (const std::string& given : paths) {
    const std::string path = isBuiltin(given) ? given : tree.files().absolute(given);
    if (!isFolder(path)) {
      if (assets::isMaterialFile(path) == wantsMaterials) inputs.push_back(path);
    } else if (extensions.size() > 0) {
      tree.walk(path, extensions, inputs);
    }
  }
  std::set<std::string> seen;
  std::erase_if(inputs, [&](const std::string& path) { return !seen.insert(path).second; });
  return inputs;
}

/// Whether the glob matches the path, or a folder that it begins with.
bool matchesStart(std::string_view glob, std::string_view path) {
  std::vector<bool> reached(path.size() + 1);  // The lengths of the path's starts that the glob so far matches.
  reached[0] = true;
  while (!glob.empty()) {
    const std::size_t length = glob.starts_with("**/") ? 3 : glob.starts_with("**") ? 2 : 1;
    std::vector<bool> next(reached.size());
    bool anyReached = false;
    for (std::size_t i = 0; i <= path.size(); ++i) {
      const bool isInPart = i > 0 && path[i - 1] != '/';
      anyReached = anyReached || reached[i];
      next[i] = length > 1       ? anyReached && (length == 2 || !isInPart)
                : glob[0] == '*' ? reached[i] || (isInPart && next[i - 1])
                                 : i > 0 && reached[i - 1] && (glob[0] == '?' ? isInPart : glob[0] == path[i - 1]);
    }
    reached = std::move(next);
    glob.remove_prefix(length);
  }
  for (std::size_t i = 0; i <= path.size(); ++i) {
    if (reached[i] && (i == path.size() || path[i] == '/')) return true;
  }
  return false;
}

}  // namespace

bool isExcluded(const std::string& file, std::span<const std::string> globs, std::span<const std::string> paths) {
  if (globs.empty()) return false;
  const std::shared_ptr<const FileSystem> files = diskFiles();
  std::string top = files->absolute(".");
  for (const std::string& path : paths) {
    if (!isInside(file, top)) top = parentOf(files->absolute(path));
  }
  const std::string below = isInside(file, top) ? file.substr(childOf(top, "").size()) : file;
  return std::ranges::any_of(globs, [&](const std::string& glob) {
    const std::string tidy = normalPath(nativePath(glob));
    return matchesStart(files->absolute(glob), file) ||
           matchesStart("**/" + tidy.substr(0, tidy.find_last_not_of('/') + 1), below);
  });
}

bool isFolder(const std::string& path) { return disk::isFolder(path); }

bool isNamedIn(std::span<const std::string> paths, const std::string& file) {
  return std::ranges::any_of(paths, [&](const std::string& path) { return diskFiles()->absolute(path) == file; });
}

std::vector<std::string> foldersIn(std::span<const std::string> paths) {
  std::vector<std::string> folders;
  std::ranges::copy_if(paths, std::back_inserter(folders), isFolder);
  return folders;
}

std::vector<std::string> findInputs(std::span<const std::string> paths, const Options& options) {
  return find(paths, false, {".shader", ".shadergraph", ".compute"}, options);
}

std::vector<std::string> findMaterials(std::span<const std::string> paths, bool inFolders, const Options& options) {
  return inFolders ? find(paths, true, {".mat", ".asset"}, options) : find(paths, true, {}, options);
}

std::vector<std::string> findDrawable(std::span<const std::string> paths, const Options& options) {
  std::vector<std::string> found = findInputs(paths, options);
  for (std::string& path : findMaterials(paths, true, options)) {
    if (hasExtension(path, ".mat")) found.push_back(std::move(path));
  }
  return found;
}

std::vector<std::string> outputNames(std::span<const std::string> paths, std::span<const std::string> inputs) {
  const std::shared_ptr<const FileSystem> files = diskFiles();
  const std::set<std::string_view> all(inputs.begin(), inputs.end());
  std::string common;
  for (const std::string& given : paths) {
    if (isBuiltin(given)) continue;
    const std::string path = files->absolute(given);
    const std::string folder = isFolder(path) ? path : parentOf(path);
    if (common.empty()) common = folder;
    while (!parentOf(common).empty() && common != folder && !isInside(folder, common)) common = parentOf(common);
  }
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const std::string& input : inputs) {
    std::string name =
        isInside(input, common) ? input.substr(childOf(common, "").size()) : input.substr(input.find(':') + 1);
    if (name.starts_with('/')) name.erase(0, name.find_first_not_of('/'));  // From another drive or share.
    const std::size_t dot = name.rfind('.');
    // A name that is only dots without its extension keeps it, and so stays inside the output folder.
    if (dot != std::string::npos && name.find_first_not_of('.', name.rfind('/') + 1) < dot) {
      // Blur.compute beside Blur.shader becomes Blur-compute.
      const bool clashes =
          !hasExtension(input, ".shader") && all.contains(input.substr(0, input.rfind('.')) + ".shader");
      if (clashes) name[dot] = '-';
      if (!clashes) name.resize(dot);
    }
    while (!taken.insert(name).second) name += '-';
    names.push_back(std::move(name));
  }
  return names;
}

}  // namespace shaderlab::cli
