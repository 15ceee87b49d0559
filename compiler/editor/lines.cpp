#include "compiler/editor/lines.h"

#include <algorithm>

#include "compiler/preprocess/token.h"

namespace shaderlab::editor {
namespace {

bool endsLine(char c) { return c == '\n' || c == '\r'; }

/// The UTF-16 code units of the character that a byte begins; 0 for a byte that begins none.
std::uint32_t unitsOf(char byte) { return (byte & 0xC0) == 0x80 ? 0 : (byte & 0xF8) == 0xF0 ? 2 : 1; }

}  // namespace

Lines::Lines(std::string_view text) : text_(text) {
  std::size_t feed = text.find('\n'), back = text.find('\r');
  while (std::min(feed, back) != std::string_view::npos) {
    const std::size_t start = (back + 1 == feed && back < feed ? feed : std::min(feed, back)) + 1;
    starts_.push_back(static_cast<std::uint32_t>(start));
    if (feed < start) feed = text.find('\n', start);
    if (back < start) back = text.find('\r', start);
  }
}

std::uint32_t Lines::advance(std::uint32_t line, std::uint32_t count, bool inUtf16) const {
  if (line >= starts_.size()) return static_cast<std::uint32_t>(text_.size());
  std::uint32_t offset = starts_[line];
  for (std::uint32_t passed = 0; offset < text_.size() && !endsLine(text_[offset]); ++offset) {
    const std::uint32_t units = unitsOf(text_[offset]);
    if (units > 0 && passed >= count) break;
    passed += inUtf16 ? units : std::min(units, 1U);
  }
  return offset;
}

std::uint32_t Lines::offsetOf(Position position) const { return advance(position.line, position.character, true); }

std::uint32_t Lines::offsetOf(std::uint32_t line, std::uint32_t column) const {
  return line == 0 ? 0 : advance(line - 1, column - 1, false);
}

Position Lines::positionOf(std::uint32_t offset) const {
  offset = std::min(offset, static_cast<std::uint32_t>(text_.size()));
  const auto line = static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1);
  if (line != last_.line || offset < lastOffset_) {
    last_ = {line, 0};
    lastOffset_ = starts_[line];
  }
  for (; lastOffset_ < offset; ++lastOffset_) last_.character += unitsOf(text_[lastOffset_]);
  return last_;
}

TextRange lineAround(std::string_view text, std::uint32_t offset) {
  TextRange range = {offset, offset};
  while (range.begin > 0 && !endsLine(text[range.begin - 1])) --range.begin;
  while (range.end < text.size() && !endsLine(text[range.end])) ++range.end;
  return range;
}

TextRange wordAround(std::string_view text, std::uint32_t offset) {
  TextRange range = {offset, offset};
  while (range.begin > 0 && continuesWord(text[range.begin - 1])) --range.begin;
  while (range.end < text.size() && continuesWord(text[range.end])) ++range.end;
  return range;
}

}  // namespace shaderlab::editor
