#include "compiler/editor/analysis.h"

#include <algorithm>

#include "compiler/variants/pragmas.h"
#include "compiler/variants/select.h"

namespace shaderlab::editor {
namespace {

/// The chosen keywords, and those of the default material that none of them displaces.
Keywords enabledWith(const Keywords& chosen, const Pass& pass, std::span<const Property> properties) {
  Keywords enabled = defaultKeywords(properties);
  for (const KeywordSet& set : pass.keywordSets) {
    const auto isChosen = [&](const Keywords& choice) {
      return std::ranges::find_first_of(choice, chosen) != choice.end();
    };
    if (std::ranges::none_of(set.choices, isChosen)) continue;
    for (const Keywords& choice : set.choices) {
      for (const std::string& keyword : choice) std::erase(enabled, keyword);
    }
  }
  enabled.insert(enabled.end(), chosen.begin(), chosen.end());
  return enabled;
}

bool isName(const Item& item, const Token& token) {
  if (item.directive == Directive::Text) return token.is(Tok::Identifier) || token.symbol->unquoted != nullptr;
  if (!token.is(Tok::Identifier) || item.directive > Directive::Pragma) return false;
  if (item.directive != Directive::Pragma) return true;
  const std::size_t index = &token - item.tokens.data();
  const std::string_view pragma = item.tokens[0].text();
  if (index == 0 || declaresKeywords(pragma)) return index > 0;
  if (item.tokens[index - 1].is(Tok::Colon)) return true;
  return index == 1 && (pragma == "surface" || pragma == "kernel" || fromName<Stage>(kStageNames, pragma));
}

}  // namespace

Analysis::Analysis(Document& document, const PlacedFile& file, const Keywords& keywords)
    : document(document), workspace(document.workspace), file(file), chosenKeywords(keywords) {
  for (const sl::SubShader& subshader : document.ir.subshaders) {
    for (const sl::Pass& pass : subshader.passes) {
      if (!pass.program || pass.program->language == sl::Language::Glsl) continue;
      passes_.push_back(&pass);
      blocks_.push_back(*pass.program);
    }
  }
  for (const sl::CodeBlock& shared : document.ir.includes) {
    if (shared.language == sl::Language::Glsl) continue;
    if (std::ranges::find(blocks_, shared.language, &sl::CodeBlock::language) == blocks_.end())
      passes_.push_back(&ownPasses_.emplace_back(sl::Pass{.program = sl::CodeBlock{shared.language}}));
    blocks_.push_back(shared);
  }
  std::ranges::sort(blocks_, {}, [](const sl::CodeBlock& block) { return block.text.begin; });
  programs_.resize(passes_.size());
}

ProgramIndex& Analysis::program(std::size_t index) {
  if (programs_[index] == nullptr) {
    PlannedPass pass = planSource(document, *passes_[index]);
    const Keywords enabled = enabledWith(chosenKeywords, pass.outline, document.ir.properties);
    programs_[index] = std::make_unique<ProgramIndex>(std::move(pass), enabled, file);
  }
  return *programs_[index];
}

bool Analysis::indexNext() {
  const std::size_t next = std::find(programs_.begin(), programs_.end(), nullptr) - programs_.begin();
  if (next == programs_.size()) return false;
  program(next);
  return true;
}

/// Rules out, without indexing it, a pass whose program is another block.
bool Analysis::mayRead(std::size_t pass, const Unit& unit) const {
  if (isHeader()) return true;
  const auto isUnit = [&](const sl::CodeBlock& block) { return &document.block(block.text) == &unit; };
  const auto holdsUnit = [&](const sl::CodeBlock& block) {
    return (unit.tokens.empty() || touches(block.text, unit.tokens[0].address - file.base)) && isUnit(block);
  };
  return holdsUnit(*passes_[pass]->program) || std::ranges::any_of(document.ir.includes, holdsUnit);
}

std::vector<ProgramIndex*> Analysis::programsOf(const Unit& unit) {
  std::vector<ProgramIndex*> found;
  for (std::size_t i = 0; i < passes_.size(); ++i) {
    if (mayRead(i, unit) && program(i).reads(&unit)) found.push_back(&program(i));
  }
  return found;
}

ProgramIndex* Analysis::programAt(std::uint32_t offset) {
  const Unit* unit = unitAt(offset);
  ProgramIndex* first = nullptr;
  for (std::size_t i = 0; unit != nullptr && i < passes_.size(); ++i) {
    if (!mayRead(i, *unit) || !program(i).reads(unit)) continue;
    ProgramIndex* candidate = &program(i);
    if (std::ranges::none_of(inactiveIn(*unit, {&candidate, 1}),
                             [&](TextRange range) { return touches(range, offset); }))
      return candidate;
    if (first == nullptr) first = candidate;
  }
  return first == nullptr && isHeader() && !passes_.empty() ? &program(0) : first;
}

std::vector<const Unit*> Analysis::units() {
  if (isHeader()) return {&workspace.header(file)};
  std::vector<const Unit*> all;
  all.reserve(blocks_.size());
  for (const sl::CodeBlock& block : blocks_) all.push_back(&document.block(block.text));
  return all;
}

const Unit* Analysis::unitAt(std::uint32_t offset) {
  if (isHeader()) return &workspace.header(file);
  const auto found =
      std::ranges::find_if(blocks_, [&](const sl::CodeBlock& block) { return touches(block.text, offset); });
  return found != blocks_.end() ? &document.block(found->text) : nullptr;
}

Spot Analysis::spotAt(std::uint32_t offset) {
  const Unit* unit = unitAt(offset);
  if (unit == nullptr) return {};
  const Address address = file.base + offset;
  // The cursor may be at a word's end, where another token begins.
  auto token = std::ranges::upper_bound(unit->tokens, address, {}, &Token::address);
  for (int tries = 0; tries < 2 && token != unit->tokens.begin(); ++tries) {
    if ((--token)->span().end < address || !(token->isWord() || token->is(Tok::String))) continue;
    for (const Item& item : unit->items) {
      if (!item.tokens.empty() && item.tokens.data() <= &*token && &*token <= &item.tokens.back())
        return {unit, &item, &*token};
    }
  }
  return {unit};
}

const Lines& Analysis::linesOf(const PlacedFile& of) { return lines_.try_emplace(&of, of.text).first->second; }

std::string Analysis::pathOf(const PlacedFile& of) const {
  return of.path.starts_with('<') ? of.path : workspace.assets.tree.files().absolute(of.path);
}

std::optional<Place> Analysis::placeOf(Address address, std::size_t length) {
  if (address == 0) return std::nullopt;
  const PlacedFile& in = workspace.sources.fileAt(address);
  if (in.path == kGeneratedPath) return std::nullopt;
  const std::uint32_t offset = address - in.base;
  return Place{pathOf(in), linesOf(in).rangeOf({offset, offset + static_cast<std::uint32_t>(length)})};
}

std::vector<TextRange> inactiveIn(const Unit& unit, std::span<ProgramIndex* const> programs) {
  std::vector<TextRange> ranges;
  const PlacedFile& file = *unit.file;
  for (std::size_t i = 0; i < unit.items.size() && !programs.empty(); ++i) {
    const Item& item = unit.items[i];
    const bool isBranch =
        opensConditional(item.directive) || (endsBranch(item.directive) && item.directive != Directive::Endif);
    if (!isBranch || std::ranges::any_of(programs, [&](const ProgramIndex* program) { return program->takes(item); }))
      continue;
    const Address last = item.tokens.empty() ? item.address : item.tokens.back().address;
    const std::uint32_t begin = lineAround(file.text, last - file.base).end;
    const std::uint32_t end = lineAround(file.text, unit.items[item.next].address - file.base).begin;
    const std::uint32_t start = begin + (file.text.compare(begin, 2, "\r\n") == 0 ? 2 : 1);
    if (start < end)
      ranges.push_back({start, lineAround(file.text, end - (file.text.compare(end - 2, 2, "\r\n") == 0 ? 2 : 1)).end});
    i = item.next - 1;
  }
  return ranges;
}

void forEachName(const Unit& unit, const std::function<void(const Spot&)>& visit) {
  for (const Item& item : unit.items) {
    for (const Token& token : item.tokens) {
      if (isName(item, token)) visit({&unit, &item, &token});
    }
  }
}

TextRange rangeOf(const Spot& spot) {
  const std::uint32_t quote = spot.token->is(Tok::String) ? 1 : 0;
  const std::uint32_t begin = spot.token->address - spot.unit->file->base;
  const auto size = static_cast<std::uint32_t>(spot.unit->file->text.size());
  return {begin + quote, std::min(begin + static_cast<std::uint32_t>(spot.token->text().size()) - quote, size)};
}

}  // namespace shaderlab::editor
