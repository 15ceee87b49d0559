// Errors and warnings, as data.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shaderlab {

enum class Severity : std::uint8_t { Error, Warning };

enum class DiagnosticKind : std::uint8_t {
#define SHADERLAB_DIAGNOSTIC(id, ...) id,
#include "shaderlab/diagnostics.def"
};

struct DiagnosticKindInfo {
  DiagnosticKind kind;
  std::string_view name;
  bool canBeWarning;
  std::string_view meaning;
  bool needsAll = false;  ///< Its warnings are off until `-Wall`, or its name, turns them on.
};

/// In the order of the enumerators.
std::span<const DiagnosticKindInfo> diagnosticKinds();
inline std::string_view nameOf(DiagnosticKind kind) { return diagnosticKinds()[static_cast<std::size_t>(kind)].name; }

/// Lines and columns count from 1; a column counts characters. Line 0 means the file as a whole.
struct Location {
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::string sourceLine;  ///< Empty where it is over 8 KB long.
  /// The range round `line` and `column`. Its end is just past it, and equals its start where the place is a point.
  std::uint32_t startLine = line;
  std::uint32_t startColumn = column;
  std::uint32_t endLine = line;
  std::uint32_t endColumn = column;
  bool operator==(const Location&) const = default;
};

struct Note {
  std::string message;
  Location location;  ///< Empty where the note is about no place.
};

struct Diagnostic {
  Severity severity = Severity::Error;
  std::string code;  ///< The name of `kind`.
  std::string message;
  Location location;
  std::vector<Note> notes;
  DiagnosticKind kind = DiagnosticKind::Internal;
};

Diagnostic diagnose(Severity severity, DiagnosticKind kind, std::string message, Location location,
                    std::vector<Note> notes = {});

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

/// Turns the warnings of the named kinds into errors. `all` stands for every kind.
void promoteWarnings(Diagnostics& diagnostics, std::span<const std::string> names);

}  // namespace shaderlab
