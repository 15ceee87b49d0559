// Errors and warnings, as data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace shaderlab {

enum class Severity : std::uint8_t { Error, Warning };

/// Lines and columns count from 1; a column counts characters. Line 0 means the file as a whole.
struct Location {
  std::string file;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::string sourceLine;  ///< Empty where it is over 8 KB long.
  bool operator==(const Location&) const = default;
};

struct Note {
  std::string message;
  Location location;  ///< Empty where the note is about no place.
};

struct Diagnostic {
  Severity severity = Severity::Error;
  /// The kind, which `-Werror=` names: `shaderlab`, `preprocessor`, `syntax`, `type`, `unavailable` and so on.
  std::string code;
  std::string message;
  Location location;
  std::vector<Note> notes;
};

using Diagnostics = std::vector<Diagnostic>;

bool hasErrors(const Diagnostics& diagnostics);

}  // namespace shaderlab
