#include "compiler/preprocess/unit.h"

#include <algorithm>

#include "compiler/preprocess/bodies.h"
#include "compiler/preprocess/lexer.h"

namespace shaderlab {
namespace {

constexpr std::pair<std::string_view, Directive> kDirectives[] = {
    {"define", Directive::Define},
    {"endif", Directive::Endif},
    {"if", Directive::If},
    {"ifdef", Directive::Ifdef},
    {"ifndef", Directive::Ifndef},
    {"else", Directive::Else},
    {"elif", Directive::Elif},
    {"undef", Directive::Undef},
    {"include", Directive::Include},
    {"include_with_pragmas", Directive::IncludeWithPragmas},
    {"pragma", Directive::Pragma},
    {"error", Directive::Error},
    {"line", Directive::Ignored},
    {"warning", Directive::Warning},
    {"define_for_platform_compiler", Directive::Define},
};

/// Reads `(a, b, ...)` off the front of the body.
bool readParameters(Macro& macro, SymbolTable& symbols) {
  const std::span<const Token> tokens = macro.body;
  std::size_t at = 1;
  while (at < tokens.size() && !tokens[at].is(Tok::RightParen)) {
    if (!macro.parameters.empty() && (macro.variadic || !tokens[at++].is(Tok::Comma))) return false;
    if (at == tokens.size()) return false;
    macro.variadic = tokens[at].is(Tok::Ellipsis);
    if (!macro.variadic && !tokens[at].isWord()) return false;
    macro.parameters.push_back(macro.variadic ? symbols.intern("__VA_ARGS__") : tokens[at].symbol);
    ++at;
  }
  if (at == tokens.size()) return false;
  macro.kind = Macro::Kind::Function;
  macro.body = tokens.subspan(at + 1);
  return true;
}

Item malformed(Item item, std::string_view problem) {
  item.directive = Directive::Malformed;
  item.problem = problem;
  return item;
}

Item readDirective(std::span<const Token> line, Unit& unit, SymbolTable& symbols) {
  Item item{Directive::Ignored, line[0].address};
  if (line.size() == 1) return item;
  item.tokens = line.subspan(2);
  const auto* known = std::find_if(std::begin(kDirectives), std::end(kDirectives),
                                   [&](const auto& entry) { return entry.first == line[1].text(); });
  if (known == std::end(kDirectives)) return malformed(item, "unknown preprocessor directive");
  item.directive = known->second;
  if (item.directive != Directive::Define && item.directive != Directive::Undef) return item;
  if (item.tokens.empty() || !item.tokens[0].isWord()) return malformed(item, "expected a macro's name");
  if (item.directive == Directive::Undef) return item;

  Macro& macro = unit.macros.emplace_back(Macro{.name = item.tokens[0].symbol, .body = item.tokens.subspan(1)});
  const bool hasParameters = !macro.body.empty() && macro.body[0].is(Tok::LeftParen) && !macro.body[0].afterSpace;
  if (hasParameters && !readParameters(macro, symbols)) return malformed(item, "malformed macro parameter list");
  item.macro = &macro;
  return item;
}

/// Points each branch at the next, so that a branch not taken costs nothing.
void linkConditionals(Unit& unit, Address end) {
  const auto fail = [&](const Item& item, std::string_view problem) {
    if (!unit.problem.empty()) return;
    unit.problem = problem;
    unit.problemAddress = item.address;
  };
  std::vector<Item>& items = unit.items;
  std::vector<std::uint32_t> open;
  for (std::uint32_t i = 0; i < items.size() || !open.empty(); ++i) {
    if (i == items.size()) {
      fail(items[open.back()], "this conditional has no `#endif`");
      items.push_back({Directive::Endif, end});
    }
    Item& item = items[i];
    if (opensConditional(item.directive)) open.push_back(i);
    if (!endsBranch(item.directive)) continue;
    if (open.empty() || (items[open.back()].directive == Directive::Else && item.directive != Directive::Endif)) {
      fail(item, open.empty() ? "this directive has no `#if`" : "this branch follows an `#else`");
      item.directive = Directive::Ignored;
      continue;
    }
    items[open.back()].next = i;
    open.back() = i;
    if (item.directive == Directive::Endif) open.pop_back();
  }
}

}  // namespace

std::vector<std::string_view> directiveNames() {
  std::vector<std::string_view> names;
  for (const auto& [name, directive] : kDirectives) names.push_back(name);
  return names;
}

std::unique_ptr<const Unit> makeUnit(const PlacedFile& file, TextRange range, SymbolTable& symbols) {
  const std::string_view text = std::string_view(file.text).substr(range.begin, range.end - range.begin);
  Lexed lexed = lex(text, file.base + range.begin, symbols);
  auto unit = std::make_unique<Unit>(Unit{&file, std::move(lexed.tokens)});
  const std::span<const Token> tokens = unit->tokens;
  std::size_t done = 0;
  const auto addText = [&](std::size_t end) {
    if (done < end) unit->items.push_back({Directive::Text, tokens[done].address, tokens.subspan(done, end - done)});
  };
  for (const Lexed::Line line : lexed.directiveLines) {
    addText(line.begin);
    unit->items.push_back(readDirective(tokens.subspan(line.begin, line.end - line.begin), *unit, symbols));
    done = line.end;
  }
  addText(tokens.size());
  markBodies(unit->items);
  linkConditionals(*unit, file.base + range.end);
  if (lexed.unclosedComment != 0) {
    unit->problem = "this comment has no `*/`";
    unit->problemAddress = lexed.unclosedComment;
  }
  return unit;
}

}  // namespace shaderlab
