// The standard streams, which carry UTF-8 with `\n` on every system.
#pragma once

#include <string_view>

namespace shaderlab::cli {

/// Call it before anything is read or written.
void prepareStandardStreams();

/// One that obeys escape sequences.
bool standardErrorIsTerminal();

/// Where it returns false, `errno` says why.
bool writeToStandardOutput(std::string_view text);

void writeToStandardError(std::string_view text);

}  // namespace shaderlab::cli
