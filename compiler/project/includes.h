// Where an `#include` is looked for.
#pragma once

#include <string>
#include <vector>

#include "compiler/project/project.h"

namespace shaderlab {

struct Candidate {
  std::string folder;
  std::string relative;
};

/// In order. `includer` is the folder of the including file, and is empty for generated text.
std::vector<Candidate> placesToLook(std::string_view name, const std::string& includer, const std::string& shaderFolder,
                                    const Project& project, const Options& options, const FileSystem& files);

/// Says that none of the places had the file, with a hint at what would help.
std::string describeMissing(std::string_view name, const std::string& includer, const Project& project, FileTree& tree);

}  // namespace shaderlab
