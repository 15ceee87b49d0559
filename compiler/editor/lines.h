// Between a text's byte offsets and an editor's positions.
#pragma once

#include <string_view>

#include "compiler/editor/answers.h"
#include "compiler/source/source_file.h"

namespace shaderlab::editor {

/// The text must outlive it. What is past the end of a line or of the text counts as that end.
class Lines {
 public:
  explicit Lines(std::string_view text);

  std::uint32_t offsetOf(Position position) const;
  /// Of a `Location`'s line and column.
  std::uint32_t offsetOf(std::uint32_t line, std::uint32_t column) const;
  /// Quickest when it is asked in order.
  Position positionOf(std::uint32_t offset) const;
  Range rangeOf(TextRange range) const { return {positionOf(range.begin), positionOf(range.end)}; }

 private:
  std::uint32_t advance(std::uint32_t line, std::uint32_t count, bool inUtf16) const;

  std::string_view text_;
  std::vector<std::uint32_t> starts_ = {0};
  mutable std::uint32_t lastOffset_ = 0;
  mutable Position last_;
};

/// The line that an offset is in, without its end.
TextRange lineAround(std::string_view text, std::uint32_t offset);
/// The name or number that touches an offset; empty for none.
TextRange wordAround(std::string_view text, std::uint32_t offset);

inline std::string_view slice(std::string_view text, TextRange range) {
  return text.substr(range.begin, range.end - range.begin);
}
inline bool touches(TextRange range, std::uint32_t offset) { return range.begin <= offset && offset <= range.end; }

}  // namespace shaderlab::editor
