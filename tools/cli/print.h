// Diagnostics, for people and for tools.
#pragma once

#include <string>

#include "shaderlab/diagnostic.h"
#include "tools/cli/terminal.h"

namespace shaderlab::cli {

enum class Format : std::uint8_t { Text, Msvc, Json, Sarif };

/// To standard error, in colour on a terminal. Safe on any thread.
void printDiagnostics(const Diagnostics& diagnostics, Format format = Format::Text);

/// Writes to standard output, or reports that it cannot and returns false.
bool printOutput(std::string_view text);

/// `Format::Text` or `Format::Msvc`.
std::string formatText(const Diagnostic& diagnostic, Format format, bool color);

/// `Format::Json` or `Format::Sarif`: one document.
std::string formatReport(const Diagnostics& diagnostics, Format format);

/// The text with nothing left in it that a terminal would obey.
std::string printable(std::string_view bytes);

}  // namespace shaderlab::cli
