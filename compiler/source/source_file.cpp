#include "compiler/source/source_file.h"

#include <fmt/core.h>
#include <utf8cpp/utf8.h>

#include <algorithm>

#include "compiler/support/limits.h"

namespace shaderlab {

SourceFile::Position SourceFile::advance(Position from, std::size_t begin, std::size_t end) const {
  for (std::size_t i = begin; i < end; ++i) {
    from.column += (text[i] & 0xC0) != 0x80;
    if (text[i] != '\n' && text[i] != '\r') continue;
    from = {from.line + (text[i] == '\n' || text[i + 1] != '\n'), 1, static_cast<std::uint32_t>(i) + 1};
  }
  return from;
}

void SourceFile::markPositions() {
  for (std::size_t end = kMarkBytes; end <= text.size(); end += kMarkBytes)
    marks.push_back(advance(marks.empty() ? Position() : marks.back(), end - kMarkBytes, end));
}

SourceFile::Position SourceFile::positionOf(std::uint32_t offset) const {
  const std::size_t end = std::min<std::size_t>(offset, text.size()), passed = std::min(end / kMarkBytes, marks.size());
  return advance(passed > 0 ? marks[passed - 1] : Position(), passed * kMarkBytes, end);
}

std::string_view SourceFile::line(std::uint32_t number) const {
  const auto later = std::ranges::lower_bound(marks, number, {}, &Position::line);
  const std::size_t passed = later - marks.begin();
  Position at = passed > 0 ? marks[passed - 1] : Position();
  for (std::size_t i = passed * kMarkBytes; i < text.size() && at.line < number; ++i) at = advance(at, i, i + 1);
  const std::string_view rest = at.line == number ? std::string_view(text).substr(at.lineStart) : "";
  return rest.substr(0, rest.find_first_of("\r\n"));
}

Location SourceFile::locate(std::uint32_t offset, TextRange range) const {
  constexpr std::size_t kLongestQuoted = 8192;
  const Position at = positionOf(offset);
  const Position start = range.begin < offset ? positionOf(range.begin) : at;
  const Position end = range.end > offset ? positionOf(range.end) : at;
  const std::string_view rest = std::string_view(text).substr(at.lineStart, kLongestQuoted + 1);
  const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
  return {path,       at.line,      at.column, line.size() <= kLongestQuoted ? std::string(line) : "",
          start.line, start.column, end.line,  end.column};
}

std::string decode(std::string bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  std::size_t start = 0;
  while (std::string_view(bytes).substr(start).starts_with(kByteOrderMark)) start += kByteOrderMark.size();
  bytes.erase(0, start);
  if (utf8::is_valid(bytes.begin(), bytes.end())) return bytes;
  bytes += '\n';  // A sequence that the end of the file cuts short would throw.
  std::string text;
  utf8::replace_invalid(bytes.begin(), bytes.end(), std::back_inserter(text));
  return text;
}

std::string describeStrayCharacter(std::string_view text) {
  if (text.size() > limits::kNameBytes && text[0] > ' ' && text[0] < 0x7F)
    return fmt::format("this name is longer than {} characters", limits::kNameBytes);
  const char* end = text.data();
  const auto code = static_cast<std::uint32_t>(utf8::unchecked::next(end));
  const std::string_view character(text.data(), end - text.data());
  if (code >= 0xFF01 && code <= 0xFF5E) {
    return fmt::format("full-width `{}` (U+{:04X}) in code; type `{}`", character, code,
                       static_cast<char>(code - 0xFEE0));
  }
  if (code == 0xA0 || code == 0x202F)
    return fmt::format("non-breaking space (U+{:04X}) in code; type a plain space", code);
  if (code == 0x3000) return "full-width space (U+3000) in code; type a plain space";
  if ((code >= 0x2000 && code <= 0x200F) || code == 0x2060 || code == 0xFEFF) {
    return fmt::format("invisible character (U+{:04X}) in code; delete it", code);
  }
  if (code >= 0x2018 && code <= 0x201F) return fmt::format("curly quote `{}` in code; type a straight one", character);
  if ((code >= 0x2010 && code <= 0x2015) || code == 0x2212)
    return fmt::format("dash `{}` in code; type `-`", character);
  if (code == 0xFFFD) return "bytes that are not UTF-8 in code; save the file as UTF-8";
  if (code < 0x20 || code == 0x7F) return fmt::format("control character (U+{:04X}) in code; delete it", code);
  return fmt::format("unexpected character `{}` (U+{:04X}) in code", character, code);
}

}  // namespace shaderlab
