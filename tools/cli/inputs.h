// From the paths on the command line to files, and to their places under the output folder.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "shaderlab/options.h"

namespace shaderlab::cli {

inline bool isBuiltin(std::string_view path) { return path.starts_with("builtin:"); }
bool isFolder(const std::string& path);
/// Whether an absolute path is one of the given ones.
bool isNamedIn(std::span<const std::string> paths, const std::string& file);

/// The folders among the paths.
std::vector<std::string> foldersIn(std::span<const std::string> paths);

/// Each file but materials, and the shaders, graphs and kernels that Unity would import from each folder; absolute,
/// without repeats.
std::vector<std::string> findInputs(std::span<const std::string> paths, const Options& options = {});

/// Each material file and, with `inFolders`, those in each folder; likewise.
std::vector<std::string> findMaterials(std::span<const std::string> paths, bool inFolders, const Options& options = {});

/// The shaders, and then the `.mat` files.
std::vector<std::string> findDrawable(std::span<const std::string> paths, const Options& options);

/// Whether a glob matches a run of the parts of an absolute path. `*` and `?` stay inside a part, and `**` does not.
/// The folders above the working one, or above the given path that the file is in, count only for an absolute glob.
bool isExcluded(const std::string& file, std::span<const std::string> globs, std::span<const std::string> paths);

/// Each input's path below the common parent of `paths`, without its extension.
std::vector<std::string> outputNames(std::span<const std::string> paths, std::span<const std::string> inputs);

}  // namespace shaderlab::cli
