#include "tools/cli/print.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "compiler/source/source_file.h"
#include "runtime/ascii.h"

namespace shaderlab::cli {
namespace {

std::string painted(std::string_view text, std::string_view style, bool color) {
  return color ? fmt::format("\x1B[{}m{}\x1B[0m", style, text) : std::string(text);
}

std::string placeOf(const Location& at, Format format) {
  if (at.line == 0) return at.file.empty() ? "" : at.file + ": ";
  return format == Format::Msvc ? fmt::format("{}({},{}): ", at.file, at.line, at.column)
                                : fmt::format("{}:{}:{}: ", at.file, at.line, at.column);
}

/// The line, a caret, and `~` under the rest of the range. Of a long line, only the part round the column.
std::string excerptOf(const Location& at, bool color) {
  constexpr std::uint32_t kReach = 100;
  if (at.sourceLine.empty()) return {};
  const std::uint32_t first = at.startLine < at.line ? at.sourceLine.find_first_not_of(" \t") + 1 : at.startColumn;
  const std::uint32_t end = at.endLine > at.line ? UINT32_MAX : at.endColumn;
  std::string line, indent, marks;
  std::uint32_t column = 0;
  for (const char byte : at.sourceLine) {
    const bool starts = (byte & 0xC0) != 0x80;
    column += starts;
    if (column + kReach < at.column || column > at.column + kReach) continue;
    line += byte;
    if (!starts || column >= std::max(end, at.column + 1)) continue;
    // Characters from U+3000 on are mostly two cells wide.
    const std::size_t cells = static_cast<unsigned char>(byte) >= 0xE3 ? 2 : 1;
    if (column == at.column) {
      marks.append("^").append(column < end ? cells - 1 : 0, '~');
    } else {
      (column < first ? indent : marks).append(cells, byte == '\t' ? '\t' : column < first ? ' ' : '~');
    }
  }
  if (column < at.column) marks += '^';
  return fmt::format("{}\n{}{}\n", printable(line), indent, painted(marks, "1;32", color));
}

std::string entry(const Location& at, std::string_view label, std::string_view style, std::string_view message,
                  Format format, bool color) {
  std::string text = printable(placeOf(at, format));
  std::string words = printable(message);
  for (std::string* part : {&text, &words}) std::erase(*part, '\n');
  return painted(text, "1", color) + painted(label, style, color) + words + '\n' + excerptOf(at, color);
}

}  // namespace

std::string printable(std::string_view bytes) {
  // A file's name need not be UTF-8, and a lone byte can be a control too. Decoding may add a line end, so mark ours.
  std::string text = decode(std::string(bytes) + '|'), result;
  text.resize(text.rfind('|'));
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const bool isHighControl = byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    i += isHighControl;
    result += isHighControl || byte == 0x7F || (byte < ' ' && byte != '\n' && byte != '\t') ? '?' : text[i];
  }
  return result;
}

std::string formatText(const Diagnostic& diagnostic, Format format, bool color) {
  const bool isError = diagnostic.severity == Severity::Error;
  const std::string message =
      isError ? diagnostic.message : fmt::format("{} [-W{}]", diagnostic.message, diagnostic.code);
  std::string text =
      entry(diagnostic.location, isError ? "error: " : "warning: ", isError ? "1;31" : "1;35", message, format, color);
  for (const Note& note : diagnostic.notes) text += entry(note.location, "note: ", "1;36", note.message, format, color);
  return text;
}

void printDiagnostics(const Diagnostics& diagnostics, Format format) {
  if (diagnostics.empty()) return;
  const bool color = standardErrorIsTerminal() && std::getenv("NO_COLOR") == nullptr;
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) text += formatText(diagnostic, format, color);
  writeToStandardError(text);
}

bool printOutput(std::string_view text) {
  if (writeToStandardOutput(text)) return true;
  const std::string reason = lowerCase(std::generic_category().message(errno));
  printDiagnostics({diagnose(Severity::Error, DiagnosticKind::Output, "cannot write to standard output: " + reason,
                             {"shaderlabc"})});
  return false;
}

}  // namespace shaderlab::cli
