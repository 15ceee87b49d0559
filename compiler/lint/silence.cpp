#include "compiler/lint/silence.h"

#include "runtime/ascii.h"

namespace shaderlab::lint {
namespace {

bool silences(std::string_view line, std::string_view kind) {
  const std::size_t start = line.find(kSilencer);
  if (start == std::string_view::npos) return false;
  for (std::size_t at = start + kSilencer.size(); at < line.size();) {
    const std::size_t end = std::min(line.find_first_of(" \t,:*", at), line.size());
    if (line.substr(at, end - at) == kind) return true;
    at = end + 1;
  }
  return false;
}

}  // namespace

bool isSilenced(const Diagnostic& warning, const SourceFile& file) {
  const Location& at = warning.location;
  if (silences(at.sourceLine, warning.code)) return true;
  const std::string_view before = trimmed(file.line(at.startLine - 1));
  return (before.starts_with("//") || before.starts_with("/*")) && silences(before, warning.code);
}

}  // namespace shaderlab::lint
