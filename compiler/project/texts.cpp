#include "compiler/project/texts.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/project/file_kinds.h"
#include "compiler/project/paths.h"
#include "compiler/project/stdlib.h"
#include "compiler/support/limits.h"

namespace shaderlab {

Texts::Texts(const Options& options, const FileTree& tree, Sources& sources) : tree_(tree), sources_(sources) {
  if (!options.stdlibFolder.empty()) libraryFolders_.push_back(tree.files().absolute(options.stdlibFolder));
  for (const auto& [name, folder] : options.packages) libraryFolders_.push_back(tree.files().absolute(folder));
}

bool Texts::isLibrary(const std::string& path) const {
  if (hasExtension(path, ".shader") || hasExtension(path, ".compute")) return false;
  return path.find("/Library/PackageCache/") != std::string::npos ||
         std::any_of(libraryFolders_.begin(), libraryFolders_.end(),
                     [&](const std::string& folder) { return isInside(path, folder); });
}

Texts::Content Texts::read(const std::string& path) {
  if (isInside(path, stdlib::kRoot)) {
    const stdlib::File* embedded = stdlib::find(std::string_view(path).substr(stdlib::kRoot.size() + 1));
    if (embedded == nullptr) return {.problem = "there is no such file"};
    return {&sources_.add({path, std::string(embedded->text), true})};
  }
  std::optional<std::string> bytes = tree_.files().read(path);
  if (!bytes) return {.problem = "there is no such file, or it cannot be read"};
  Content content{.hash = hashText(*bytes)};
  if (std::string kind = problemWithKind(path); !kind.empty()) {
    content.problem = std::move(kind);
  } else if (bytes->size() > limits::kFileBytes) {
    content.problem = fmt::format("it is larger than {} MB", limits::kFileBytes >> 20);
  } else if (const std::string_view problem = problemWithText(*bytes); !problem.empty()) {
    content.problem = problem;
  } else {
    content.file = &sources_.add({tree_.shown(path), decode(std::move(*bytes)), isLibrary(path)});
  }
  return content;
}

const Texts::Content& Texts::content(const std::string& path) {
  return contents_.get(path, [&] { return read(path); });
}

const PlacedFile* Texts::forget(const std::string& path) {
  const Content* known = contents_.find(path);
  const PlacedFile* file = known != nullptr ? known->file : nullptr;
  contents_.erase(path);
  return file;
}

}  // namespace shaderlab
