// The files, projects and assets that one compiler sees.
#pragma once

#include "compiler/project/material_index.h"
#include "compiler/project/shader_index.h"

namespace shaderlab {

/// It remembers what it has read, so only a new one sees edits. Safe on any thread.
struct AssetDatabase {
  explicit AssetDatabase(const Options& options)
      : tree(options),
        projects(options, tree),
        shaders(tree, projects),
        guids(options, tree, projects),
        materials(options, tree, projects, guids) {}

  FileTree tree;
  Projects projects;
  ShaderIndex shaders;
  GuidIndex guids;
  MaterialIndex materials;
};

}  // namespace shaderlab
