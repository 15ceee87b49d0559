#include "shaderlab/diagnostic.h"

#include <algorithm>
#include <bitset>

#include "shaderlab/options.h"

namespace shaderlab {

std::span<const DiagnosticKindInfo> diagnosticKinds() {
  static constexpr DiagnosticKindInfo kKinds[] = {
#define SHADERLAB_DIAGNOSTIC(id, ...) {DiagnosticKind::id, __VA_ARGS__},
#include "shaderlab/diagnostics.def"
  };
  return kKinds;
}

Diagnostic diagnose(Severity severity, DiagnosticKind kind, std::string message, Location location,
                    std::vector<Note> notes) {
  return {severity, std::string(nameOf(kind)), std::move(message), std::move(location), std::move(notes), kind};
}

bool hasErrors(const Diagnostics& diagnostics) {
  return std::any_of(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Error; });
}

bool warnsOf(const Options& options, DiagnosticKind kind) {
  const DiagnosticKindInfo& info = diagnosticKinds()[static_cast<std::size_t>(kind)];
  bool isOn = !info.needsAll || std::ranges::count(options.warnings, "all") > 0 ||
              std::ranges::count(options.warningsAsErrors, info.name) > 0;
  for (const std::string_view word : options.warnings) {
    if (word == info.name) isOn = true;
    if (word.starts_with("no-") && word.substr(3) == info.name) isOn = false;
  }
  return isOn;
}

void promoteWarnings(Diagnostics& diagnostics, std::span<const std::string> names) {
  std::bitset<UINT8_MAX + 1> promoted;
  for (const std::string& name : names) {
    for (const DiagnosticKindInfo& info : diagnosticKinds()) {
      if (name == "all" || name == info.name) promoted.set(static_cast<std::size_t>(info.kind));
    }
  }
  for (Diagnostic& diagnostic : diagnostics) {
    if (promoted[static_cast<std::size_t>(diagnostic.kind)]) diagnostic.severity = Severity::Error;
  }
}

}  // namespace shaderlab
