#include "compiler/editor/open_files.h"

#include <algorithm>

#include "compiler/project/paths.h"

namespace shaderlab::editor {

std::optional<std::string> OpenFiles::read(const std::string& path) const {
  const auto open = texts.find(path);
  return open != texts.end() ? open->second : saved_->read(path);
}

std::optional<std::string> OpenFiles::readStart(const std::string& path, std::size_t size) const {
  const auto open = texts.find(path);
  return open != texts.end() ? open->second.substr(0, size) : saved_->readStart(path, size);
}

std::vector<FileSystem::Entry> OpenFiles::list(const std::string& folder) const {
  std::vector<Entry> entries = saved_->list(folder);
  for (const auto& [path, text] : texts) {
    if (parentOf(path) == folder && std::ranges::find(entries, lastPartOf(path), &Entry::name) == entries.end())
      entries.push_back({std::string(lastPartOf(path))});
  }
  return entries;
}

}  // namespace shaderlab::editor
