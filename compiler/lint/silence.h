// Comments that silence a warning in one place: `// shaderlabc-ignore NAME, NAME`, at the end of its line or by
// itself on the line before.
#pragma once

#include "compiler/source/source_file.h"

namespace shaderlab::lint {

inline constexpr std::string_view kSilencer = "shaderlabc-ignore";

/// `file` is the one that the warning is in.
bool isSilenced(const Diagnostic& warning, const SourceFile& file);

}  // namespace shaderlab::lint
