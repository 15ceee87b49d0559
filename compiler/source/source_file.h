// A file's text, and places in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/diagnostic.h"

namespace shaderlab {

/// Bytes [begin, end) of a file's text.
struct TextRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

struct SourceFile {
  std::string path;
  std::string text;        ///< Valid UTF-8 without a byte-order mark. Line ends are as they were saved.
  bool isLibrary = false;  ///< Of the stdlib, or generated: not the user's to fix.

  struct Position {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
    std::uint32_t lineStart = 0;
  };
  static constexpr std::size_t kMarkBytes = 16 << 10;
  std::vector<Position> marks;  ///< After every `kMarkBytes`, so that `locate` need not read from the start.

  void markPositions();
  /// Points at `offset`, with the range round it.
  Location locate(std::uint32_t offset, TextRange range) const;
  Location locate(TextRange range) const { return locate(range.begin, range); }
  Location locate(std::uint32_t offset) const { return locate({offset, offset}); }
  Position positionOf(std::uint32_t offset) const;
  /// Without its end. Empty past the last.
  std::string_view line(std::uint32_t number) const;

 private:
  Position advance(Position from, std::size_t begin, std::size_t end) const;
};

/// The text of a file saved as `bytes`. What is not UTF-8 becomes U+FFFD.
std::string decode(std::string bytes);

/// Says why a character that is not ASCII cannot stand in code. `text` begins with it.
std::string describeStrayCharacter(std::string_view text);

}  // namespace shaderlab
