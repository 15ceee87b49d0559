#include "compiler/source/reporter.h"

#include <algorithm>

#include "compiler/source/sources.h"
#include "compiler/support/limits.h"

namespace shaderlab {

void Reporter::add(Severity severity, DiagnosticKind kind, Span span, std::string message) {
  constexpr std::size_t kMostMacroNotes = 8;
  if (isMuted_) return;
  Diagnostic diagnostic = diagnose(severity, kind, std::move(message), {});
  for (; span.origin != 0; span = trail_.expansions[span.origin].call) {
    if (diagnostic.notes.size() == kMostMacroNotes) continue;
    diagnostic.notes.push_back(
        {fmt::format("in macro `{}`", trail_.expansions[span.origin].macro), sources_.locate(span)});
  }
  std::reverse(diagnostic.notes.begin(), diagnostic.notes.end());
  diagnostic.location = sources_.locate(span.address != 0 ? span : Span{home_});

  // A file's first inclusion comes after that of the file that includes it, so this walk ends.
  Address address = span.address;
  for (auto end = trail_.inclusions.end();;) {
    const auto found = std::find_if(trail_.inclusions.begin(), end, [&](const Trail::Inclusion& inclusion) {
      return inclusion.begin <= address && address <= inclusion.end;
    });
    if (found == end) break;
    end = found;
    address = found->directive;
    diagnostic.notes.push_back({"included from here", sources_.locate(address)});
  }
  if (address >= kFirstLibraryAddress) diagnostic.notes.push_back({"in this program", sources_.locate(home_)});

  diagnostics_.push_back(std::move(diagnostic));
  if (severity == Severity::Error && ++errors_ >= limits::kErrors) throw Abandoned{};
}

void Reporter::note(Span span, std::string message) {
  if (!isMuted_) diagnostics_.back().notes.push_back({std::move(message), sources_.locate(span)});
}

bool Reporter::areOnDifferentLines(Span first, Span second) const {
  const Address begin = trail_.outermost(first).address, end = trail_.outermost(second).address;
  if (begin == 0 || end <= begin) return false;
  const PlacedFile& file = sources_.fileAt(begin);
  return std::string_view(file.text)
             .substr(std::min<std::size_t>(begin - file.base, file.text.size()), end - begin)
             .find_first_of("\r\n") != std::string::npos;
}

}  // namespace shaderlab
