// A session's questions: each finds the file's analysis, and asks one of queries.h.
#include <algorithm>

#include "compiler/editor/includers.h"
#include "compiler/editor/session_state.h"
#include "runtime/ascii.h"
#include "shaderlab/error.h"

namespace shaderlab::editor {
namespace {

bool hasLettersOf(std::string_view label, std::string_view typed) {
  for (const char c : label) {
    if (!typed.empty() && lowerCase(c) == lowerCase(typed[0])) typed.remove_prefix(1);
  }
  return typed.empty();
}

References referencesAt(Analysis* analysis, Position position, const std::vector<std::string>* roots,
                        std::string_view newName = {}) {
  if (analysis == nullptr) return {.obstacle = "this file is not open"};
  const FindIncluders find = [&](const std::string& header) {
    return possibleIncluders(analysis->workspace, header, *roots);
  };
  return references(*analysis, analysis->lines().offsetOf(position), roots != nullptr ? find : nullptr, newName);
}

}  // namespace

std::vector<Fix> Session::fixes(const std::string& path, Range range) {
  if (!state_->open.contains(path)) return {};
  const OpenFile& file = state_->open.at(path);
  const bool isCurrent = file.reported && file.phase != Phase::DefaultVariants;
  const std::string& text = state_->files->texts.at(path);
  const Lines lines(text);
  std::vector<Fix> all;
  for (const Problem& problem : isCurrent ? *file.reported : state_->problemsOf(path, Coverage::DefaultVariants)) {
    if (problem.range.start.line <= range.end.line && range.start.line <= problem.range.end.line)
      std::ranges::move(fixesFor(text, lines, problem), std::back_inserter(all));
  }
  return all;
}

std::vector<Completion> Session::complete(const std::string& path, Position position) {
  const auto [analysis, cursor] = state_->analyseForTyping(path, position);
  if (analysis == nullptr) return {};
  std::vector<Completion> all =
      (analysis->unitAt(cursor.offset) != nullptr ? completeCode : completeShaderLab)(*analysis, cursor);
  const std::string_view typed =
      slice(cursor.before, wordAround(cursor.before, static_cast<std::uint32_t>(cursor.before.size())));
  std::erase_if(all, [&](const Completion& candidate) { return !hasLettersOf(candidate.label, typed); });
  return all;
}

std::optional<Description> Session::describe(const std::string& path, Position position, std::string_view name) {
  Analysis* analysis = state_->analyse(path);
  if (analysis == nullptr) return std::nullopt;
  const std::uint32_t offset = analysis->lines().offsetOf(position);
  const ProgramIndex* program = analysis->programAt(offset);
  const Entity entity = program != nullptr ? program->lookUp(name, analysis->file.base + offset) : Entity();
  if (entity.kind != Kind::Unknown) return editor::describe(*analysis, entity);
  const std::vector<Property>& properties = analysis->document.ir.properties;
  const auto property = std::ranges::find(properties, name, &Property::name);
  return property != properties.end() ? std::optional(editor::describe(*property)) : std::nullopt;
}

std::optional<SignatureHelp> Session::signatureHelp(const std::string& path, Position position) {
  const auto [analysis, cursor] = state_->analyseForTyping(path, position);
  return analysis != nullptr ? editor::signatureHelp(*analysis, cursor) : std::nullopt;
}

std::optional<Hover> Session::hover(const std::string& path, Position position) {
  Analysis* analysis = state_->analyse(path);
  return analysis != nullptr ? editor::hover(*analysis, analysis->lines().offsetOf(position)) : std::nullopt;
}

std::vector<Place> Session::definitions(const std::string& path, Position position) {
  Analysis* analysis = state_->analyse(path);
  return analysis != nullptr ? editor::definitions(*analysis, analysis->lines().offsetOf(position))
                             : std::vector<Place>();
}

std::vector<Reference> Session::references(const std::string& path, Position position, bool everywhere) {
  return referencesAt(state_->analyse(path), position, everywhere ? &state_->roots : nullptr).all;
}

Range Session::renamable(const std::string& path, Position position) {
  const References found = referencesAt(state_->analyse(path), position, nullptr);
  if (!found.obstacle.empty()) throw Error(found.obstacle);
  return found.range;
}

std::vector<std::pair<std::string, Edit>> Session::rename(const std::string& path, Position position,
                                                          std::string_view newName) {
  if (newName.empty()) throw Error("the new name is empty");
  // The edits are to other files too, which may have changed since they were read.
  reload();
  const References found = referencesAt(state_->analyse(path), position, &state_->roots, newName);
  if (!found.obstacle.empty()) throw Error(found.obstacle);
  std::vector<std::pair<std::string, Edit>> edits;
  edits.reserve(found.all.size());
  for (const Reference& reference : found.all)
    edits.emplace_back(reference.place.path, Edit{reference.place.range, std::string(newName)});
  return edits;
}

std::vector<OutlineEntry> Session::outline(const std::string& path) {
  Analysis* analysis = state_->analyse(path);
  return analysis != nullptr ? editor::outline(*analysis) : std::vector<OutlineEntry>();
}

std::vector<Highlight> Session::highlights(const std::string& path, std::optional<Range> range) {
  Analysis* analysis = state_->analyse(path);
  if (analysis == nullptr) return {};
  const Lines& lines = analysis->lines();
  return editor::highlights(*analysis, range ? TextRange{lines.offsetOf(range->start), lines.offsetOf(range->end)}
                                             : TextRange{0, UINT32_MAX});
}

Keywords Session::keywords(const std::string& path) {
  Analysis* analysis = state_->analyse(path);
  std::set<std::string_view> all;
  for (std::size_t i = 0; analysis != nullptr && i < analysis->programCount(); ++i)
    all.insert(analysis->program(i).keywords.begin(), analysis->program(i).keywords.end());
  return {all.begin(), all.end()};
}

}  // namespace shaderlab::editor
