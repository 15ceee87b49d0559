// What is asked of a whole file: its outline, the colour of each name, and what is inactive.
#include <algorithm>

#include "compiler/editor/queries.h"
#include "runtime/ascii.h"

namespace shaderlab::editor {
namespace {

struct FlatEntry {
  std::string name;
  std::string detail;
  Kind kind;
  TextRange head;
  std::uint32_t end;
};

void addShaderLab(Analysis& analysis, std::vector<FlatEntry>& entries) {
  const sl::Shader& shader = analysis.document.ir;
  std::map<std::uint32_t, std::string> passNames;
  for (const sl::SubShader& subshader : shader.subshaders) {
    for (const sl::Pass& pass : subshader.passes) {
      const auto mode = pass.tags.find("LightMode");
      passNames[pass.head.begin] = pass.name.empty() && mode != pass.tags.end() ? mode->second : pass.name;
    }
  }
  for (const auto& [head, body] : shader.places.blocks) {
    for (const std::string_view word : {"Shader", "Properties", "Category", "SubShader", "Pass", "GrabPass"}) {
      if (!equalIgnoringCase(word, slice(analysis.file.text, head))) continue;
      const std::string own = word == "Shader" ? shader.name : passNames[head.begin];
      entries.push_back({trimmed(own).empty() ? std::string(word) : own, own.empty() ? "" : std::string(word),
                         Kind::Block, head, body.end + 1});
    }
  }
  for (std::size_t i = 0; i < shader.properties.size(); ++i) {
    const TextRange name = shader.places.properties[i];
    entries.push_back(
        {shader.properties[i].name, std::string(nameOf(shader.properties[i].type)), Kind::Property, name, name.end});
  }
}

/// What the first program that has seen a token says of it.
std::pair<Entity, ProgramIndex*> checkedIn(std::span<ProgramIndex* const> programs, const Token& token) {
  for (ProgramIndex* program : programs) {
    if (const Entity entity = program->checkedAt(token); entity.kind != Kind::Unknown) return {entity, program};
  }
  return {};
}

void addCode(Analysis& analysis, const Unit& unit, std::vector<FlatEntry>& entries) {
  const std::vector<ProgramIndex*> programs = analysis.programsOf(unit);
  forEachName(unit, [&](const Spot& spot) {
    const TextRange head = rangeOf(spot);
    const std::string name(spot.token->text());
    if (spot.item->macro != nullptr) {
      if (spot.token == spot.item->tokens.data()) entries.push_back({name, "", Kind::Macro, head, head.end});
      return;
    }
    const auto [entity, program] = checkedIn(programs, *spot.token);
    if (program == nullptr || entity.declaration != spot.token->address || entity.checked->isLocal) return;
    const bool hasBody = entity.kind == Kind::Function || entity.kind == Kind::Type;
    const Address close = hasBody ? program->endOfBody(entity.declaration) : 0;
    const ir::Type* type = entity.kind != Kind::Type ? entity.checked->type : nullptr;
    entries.push_back({name, type != nullptr ? nameOf(type) : "", entity.kind, head,
                       close != 0 ? close + 1 - analysis.file.base : head.end});
  });
}

/// Takes the entries that begin before `end` off the front.
std::vector<OutlineEntry> nest(std::span<FlatEntry>& rest, std::uint32_t end, const Lines& lines) {
  std::vector<OutlineEntry> entries;
  while (!rest.empty() && rest[0].head.end <= end) {
    FlatEntry& entry = rest[0];
    rest = rest.subspan(1);
    entry.end = std::clamp(entry.end, entry.head.end, end);
    const Range head = lines.rangeOf(entry.head);
    std::vector<OutlineEntry> children =
        entry.end > entry.head.end ? nest(rest, entry.end, lines) : std::vector<OutlineEntry>();
    entries.push_back({std::move(entry.name),
                       std::move(entry.detail),
                       entry.kind,
                       {head.start, lines.positionOf(entry.end)},
                       head,
                       std::move(children)});
  }
  return entries;
}

}  // namespace

std::vector<OutlineEntry> outline(Analysis& analysis) {
  std::vector<FlatEntry> entries;
  if (!analysis.isHeader()) addShaderLab(analysis, entries);
  for (const Unit* unit : analysis.units()) addCode(analysis, *unit, entries);
  std::ranges::stable_sort(entries, {}, [](const FlatEntry& entry) { return entry.head.begin; });
  std::span<FlatEntry> rest = entries;
  return nest(rest, UINT32_MAX, analysis.lines());
}

std::vector<Highlight> highlights(Analysis& analysis, TextRange range) {
  std::vector<std::pair<std::uint32_t, Highlight>> found;
  const auto add = [&](TextRange name, Kind kind, bool isLibrary) {
    if (touches(range, name.begin))
      found.emplace_back(name.begin, Highlight{{}, name.end - name.begin, kind, isLibrary});
  };
  const sl::Places& places = analysis.document.ir.places;
  for (const std::vector<TextRange>* names : {&places.properties, &places.propertyUses}) {
    for (const TextRange name : analysis.isHeader() ? std::span<const TextRange>() : *names) {
      if (std::ranges::all_of(slice(analysis.file.text, name), continuesWord)) add(name, Kind::Property, false);
    }
  }
  for (const Unit* unit : analysis.units()) {
    if (unit->tokens.empty() || unit->tokens.front().address - analysis.file.base > range.end ||
        unit->tokens.back().address - analysis.file.base < range.begin)
      continue;
    const std::vector<ProgramIndex*> programs = analysis.programsOf(*unit);
    forEachName(*unit, [&](const Spot& spot) {
      if (programs.empty() || spot.token->is(Tok::String) || !touches(range, rangeOf(spot).begin)) return;
      Entity entity = checkedIn(programs, *spot.token).first;
      const bool followsDot = spot.token != unit->tokens.data() && spot.token[-1].is(Tok::Dot);
      if (entity.kind == Kind::Unknown && !followsDot) entity = programs[0]->resolve(spot);
      if (entity.kind != Kind::Unknown)
        add(rangeOf(spot), entity.kind,
            entity.declaration >= kFirstLibraryAddress ||
                (entity.declaration == 0 && entity.kind != Kind::ShaderKeyword));
    });
  }
  std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.first; });
  std::vector<Highlight> all;
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (i == 0 || found[i].first != found[i - 1].first)
      all.emplace_back(found[i].second).start = analysis.lines().positionOf(found[i].first);
  }
  return all;
}

std::vector<Range> inactiveRegions(Analysis& analysis) {
  std::vector<Range> regions;
  for (const Unit* unit : analysis.units()) {
    for (const TextRange range : inactiveIn(*unit, analysis.programsOf(*unit)))
      regions.push_back(analysis.lines().rangeOf(range));
  }
  return regions;
}

}  // namespace shaderlab::editor
