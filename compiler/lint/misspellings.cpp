// Pragmas, tags and LightModes, which Unity takes in silence however they are spelt.
#include <fmt/core.h>

#include <algorithm>

#include "compiler/lint/shader.h"
#include "compiler/shaderlab/vocabulary.h"
#include "compiler/support/spelling.h"
#include "compiler/variants/pragmas.h"

namespace shaderlab::lint {
namespace {

/// The hint for a word that is nearly one of the known ones; else empty. `DepthOnly2` is a project's own.
std::string hintFor(std::string_view typed, std::span<const std::string_view> known) {
  constexpr std::size_t kLong = 10;
  const std::string_view stem = typed.substr(0, typed.find_last_not_of("0123456789") + 1);
  Suggestion suggestion(typed, typed.size() < kLong ? 1 : 2);
  for (const std::string_view word : known) {
    if (equalIgnoringCase(word, typed) || equalIgnoringCase(word, stem)) return {};
    // Two more letters at either end make another word, as in `HDForwardOnly`.
    const bool isExtended = typed.size() > word.size() + 1 && (typed.starts_with(word) || typed.ends_with(word));
    if (!isExtended) suggestion.consider(word);
  }
  return suggestion.hint();
}

void checkTag(const ShaderInput& input, const sl::Places::Tag& tag, Diagnostics& warnings) {
  const std::string_view name = input.text(tag.name), value = input.text(tag.value);
  const auto warn = [&](DiagnosticKind kind, TextRange range, std::string message) {
    warnings.push_back(diagnose(Severity::Warning, kind, std::move(message), input.file.locate(range)));
  };
  if (const std::string hint = hintFor(name, sl::kTagNames); !hint.empty())
    return warn(DiagnosticKind::MisspeltTag, tag.name, fmt::format("Unity has no tag `{}`{}", name, hint));
  const std::string hint = equalIgnoringCase(name, "Queue") ? "" : hintFor(value, sl::valuesOfTag(name));
  if (hint.empty()) return;
  if (equalIgnoringCase(name, "LightMode")) {
    warn(DiagnosticKind::MisspeltLightMode, tag.value,
         fmt::format("no pipeline of Unity's draws the LightMode `{}`{}", value, hint));
  } else {
    warn(DiagnosticKind::MisspeltTag, tag.value, fmt::format("Unity has no `{}` called `{}`{}", name, value, hint));
  }
}

void checkPragma(const ShaderInput& input, const Token& name, Diagnostics& warnings) {
  const std::vector<std::string>& known = pragmaNames();
  if (!name.isWord() || std::binary_search(known.begin(), known.end(), name.text())) return;
  Suggestion suggestion(name.text());
  for (const std::string& word : known) suggestion.consider(word);
  if (suggestion.best().empty() && !declaresKeywords(name.text())) return;
  warnings.push_back(
      diagnose(Severity::Warning, DiagnosticKind::MisspeltPragma,
               fmt::format("the pragma `{}` is unknown, and is ignored{}", name.text(), suggestion.hint()),
               input.sources.locate(name.span())));
}

}  // namespace

void findMisspellings(const ShaderInput& input, Diagnostics& warnings) {
  for (const sl::Places::Tag& tag : input.shader.places.tags) checkTag(input, tag, warnings);
  for (const Unit* unit : input.code) {
    if (unit->file->isLibrary) continue;
    for (const Item& item : unit->items) {
      if (item.directive == Directive::Pragma && !item.tokens.empty()) checkPragma(input, item.tokens[0], warnings);
    }
  }
}

}  // namespace shaderlab::lint
