#pragma once

#include "shaderlab/compiler.h"

namespace shaderlab::cli {

/// Ranks a folder's shaders, and their keyword sets, by the variants that a build would make.
Inspection inspectFolder(const std::string& folder, View view, const Options& options);

}  // namespace shaderlab::cli
