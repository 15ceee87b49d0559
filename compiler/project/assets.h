// Finding shaders by name, and materials by their shader.
#pragma once

#include <span>
#include <unordered_map>

#include "compiler/project/material.h"
#include "compiler/project/project.h"

namespace shaderlab {

/// Each folder is searched once, at the first need. Safe on any thread.
class AssetIndex {
 public:
  AssetIndex(const Options& options, FileTree& tree, Projects& projects)
      : options_(options), tree_(tree), projects_(projects) {}

  void addInput(std::string path);

  /// The file of the shader that `referrer` means by the name; empty for none. The inputs are searched, then the
  /// project and its packages, then the built-in shaders, and last the referrer's folder. Of several, the nearest wins.
  std::string findShader(const std::string& referrer, const std::string& name);

  struct Materials {
    std::vector<Keywords> keywords;     ///< What each enables.
    std::vector<std::string> textures;  ///< The properties that any sets, where they were asked for.
    std::vector<std::string> paths;     ///< Theirs, and that of the shader's `.meta` file.
    Diagnostics diagnostics;
  };
  /// The materials given in the options that use the shader, and those of its project.
  Materials materialsOf(const std::string& shader, bool withTextures);

 private:
  using Index = std::unordered_map<std::string, std::vector<std::string>>;
  struct Parsed {
    std::string path;
    std::optional<MaterialFile> material;
    Diagnostics problems;
  };
  Parsed readMaterial(const std::string& path, bool withProperties);
  const std::string& nameOf(const std::string& shader);
  Index indexByName(std::span<const std::string> shaders);
  const Index& shadersIn(const std::string& folder, bool deep);
  const Index& materialsIn(const std::string& folder);

  const Options& options_;
  FileTree& tree_;
  Projects& projects_;
  std::mutex mutex_;
  std::vector<std::string> unindexedInputs_;
  Index inputs_;
  Memo<std::string, std::string> names_;
  Memo<std::string, Index> shaders_;
  Memo<std::string, Index> materials_;
  Memo<std::string, Parsed> givenMaterials_;
};

/// The name in a file's `Shader "..."`, from its start alone; empty where there is none.
std::string_view shaderNameOf(std::string_view text);

}  // namespace shaderlab
