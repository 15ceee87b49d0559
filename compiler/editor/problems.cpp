// The compiler's diagnostics as an editor shows them, and the edits that their hints ask for.
#include <algorithm>

#include "compiler/editor/queries.h"
#include "compiler/lint/silence.h"
#include "compiler/support/spelling.h"

namespace shaderlab::editor {
namespace {

constexpr const char* kInOtherFile = "it is here";

std::optional<Place> placeOf(Analysis& analysis, const Location& at) {
  if (at.file.empty() || at.file == kGeneratedPath) return std::nullopt;
  FileTree& tree = analysis.workspace.assets.tree;
  const std::string path = at.file.starts_with('<') ? at.file : tree.files().absolute(at.file);
  const PlacedFile* file = at.line != 0 ? analysis.workspace.texts.content(path).file : nullptr;
  if (file == nullptr) return Place{path};
  const Lines& lines = analysis.linesOf(*file);
  return Place{path,
               lines.rangeOf({lines.offsetOf(at.startLine, at.startColumn), lines.offsetOf(at.endLine, at.endColumn)})};
}

/// The part of a range that a suggestion is for: all of it, what its quotes hold, or one of its words.
std::optional<TextRange> misspeltIn(std::string_view text, TextRange range, std::string_view meant) {
  std::vector<TextRange> candidates = {range};
  if (const std::size_t quote = slice(text, range).find('"'); quote != std::string_view::npos) {
    candidates = {{range.begin + static_cast<std::uint32_t>(quote) + 1, range.end - 1}};
    const std::size_t slash = slice(text, range).rfind('/');
    if (slash != std::string_view::npos)
      candidates.push_back({range.begin + static_cast<std::uint32_t>(slash) + 1, range.end - 1});
  }
  candidates.insert(candidates.end(), {wordAround(text, range.end), wordAround(text, range.begin),
                                       wordAround(text, candidates[0].begin)});
  for (const TextRange candidate : candidates) {
    if (candidate.begin >= candidate.end) continue;
    Suggestion suggestion(slice(text, candidate));
    suggestion.consider(meant);
    if (!suggestion.best().empty()) return candidate;
  }
  return std::nullopt;
}

/// What the hint for a stray character says to type.
std::optional<std::string> replacementIn(std::string_view message) {
  if (message.find(" in code; ") == std::string_view::npos) return std::nullopt;
  if (message.ends_with("delete it")) return "";
  if (message.ends_with("a plain space")) return " ";
  if (message.ends_with("a straight one")) return "\"";
  if (message.ends_with('`')) return std::string(1, message[message.size() - 2]);
  return std::nullopt;
}

}  // namespace

std::vector<Problem> problemsOf(Analysis& analysis, const Diagnostics& diagnostics) {
  const std::string path = analysis.pathOf(analysis.file);
  std::vector<Problem> problems;
  for (const Diagnostic& diagnostic : diagnostics) {
    const std::optional<Place> place = placeOf(analysis, diagnostic.location);
    const bool isHere = place && place->path == path;
    if (!isHere && analysis.isHeader()) continue;
    Problem& problem = problems.emplace_back(Problem{{}, diagnostic.severity, diagnostic.code, diagnostic.message});
    if (!isHere && place) problem.remarks.push_back({kInOtherFile, place});
    for (const Note& note : diagnostic.notes)
      problem.remarks.push_back({note.message, placeOf(analysis, note.location)});
    if (isHere) {
      problem.range = place->range;
      continue;
    }
    for (const auto& [message, noted] : problem.remarks) {
      if (!noted || noted->path != path) continue;
      const Lines& lines = analysis.lines();
      problem.range = {noted->range.start,
                       lines.positionOf(lineAround(analysis.file.text, lines.offsetOf(noted->range.start)).end)};
    }
  }
  return problems;
}

std::vector<Fix> fixesFor(std::string_view text, const Lines& lines, const Problem& problem) {
  const TextRange range = {lines.offsetOf(problem.range.start), lines.offsetOf(problem.range.end)};
  std::vector<Fix> fixes;
  const auto add = [&](std::string title, TextRange replaced, std::string replacement, bool isPreferred = true) {
    fixes.push_back({std::move(title), {lines.rangeOf(replaced), std::move(replacement)}, problem, isPreferred});
  };
  // In a macro's body or another file, the range is not the mistake's own.
  const auto isElsewhere = [](const Problem::Remark& remark) {
    return remark.message == kInOtherFile || remark.message.starts_with("in macro");
  };
  const bool isOwnRange = std::ranges::none_of(problem.remarks, isElsewhere);
  const std::string_view meant = suggestedIn(problem.message);
  if (const auto typed = meant.empty() || !isOwnRange ? std::nullopt : misspeltIn(text, range, meant))
    add(fmt::format("Change to `{}`", meant), *typed, std::string(meant));
  if (isOwnRange && problem.message.starts_with("expected `;` after")) add("Add `;`", range, ";");
  if (const std::optional<std::string> plain = isOwnRange ? replacementIn(problem.message) : std::nullopt)
    add(plain->empty() ? "Delete the character" : fmt::format("Change to `{}`", *plain), range, *plain);

  const bool isInOtherFile = !problem.remarks.empty() && problem.remarks[0].message == kInOtherFile;
  if (problem.severity == Severity::Warning && !isInOtherFile) {
    const TextRange line = lineAround(text, range.begin);
    const std::string_view indent = slice(text, line).substr(0, slice(text, line).find_first_not_of(" \t"));
    add(fmt::format("Silence `{}` here", problem.code), {line.begin, line.begin},
        fmt::format("{}// {} {}{}", indent, lint::kSilencer, problem.code,
                    text.substr(line.end).starts_with("\r\n") ? "\r\n" : "\n"),
        false);
  }
  return fixes;
}

}  // namespace shaderlab::editor
