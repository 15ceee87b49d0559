// Source files as text: each is read at most once, and placed among the sources.
#pragma once

#include "compiler/project/file_tree.h"
#include "compiler/source/sources.h"

namespace shaderlab {

/// Takes absolute paths, and those of the stdlib. Safe on any thread.
class Texts {
 public:
  Texts(const Options& options, const FileTree& tree, Sources& sources);

  struct Content {
    const PlacedFile* file = nullptr;
    Hash hash;            ///< Of the bytes; zero where there are none.
    std::string problem;  ///< Why there is no `file`.
  };
  const Content& content(const std::string& path);

  /// Makes `content` read the file again. Returns what it had, which is still among the sources, or null.
  const PlacedFile* forget(const std::string& path);

 private:
  Content read(const std::string& path);
  bool isLibrary(const std::string& path) const;

  const FileTree& tree_;
  Sources& sources_;
  std::vector<std::string> libraryFolders_;
  Memo<std::string, Content> contents_;
};

}  // namespace shaderlab
