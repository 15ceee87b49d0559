// Finds the shaders that an include file is a part of.
#pragma once

#include "compiler/driver/workspace.h"

namespace shaderlab::editor {

bool isHeader(std::string_view path);

/// The shaders that name the file, or a header that does, the nearest first; whether they reach it is for the
/// preprocessor to say. It reads the file's project, or else the one of `roots` that the file is in, or else its
/// folder.
std::vector<std::string> possibleIncluders(Workspace& workspace, const std::string& header,
                                           std::span<const std::string> roots);

}  // namespace shaderlab::editor
