#include "compiler/editor/program_index.h"

#include <algorithm>

#include "compiler/driver/front_end.h"
#include "compiler/driver/macros.h"
#include "compiler/editor/builtins.h"
#include "compiler/preprocess/lexer.h"
#include "compiler/project/paths.h"
#include "compiler/syntax/parse.h"
#include "compiler/typecheck/typecheck.h"
#include "compiler/variants/select.h"

namespace shaderlab::editor {
namespace {

using Name = Annotations::Name;

std::string_view unqualified(std::string_view name) { return name.substr(name.rfind(':') + 1); }
Address addressOf(const Name& name) { return name.span.address; }

Kind kindOf(const ir::Variable& variable) {
  switch (variable.storage) {
    case ir::Storage::Local: return Kind::Local;
    case ir::Storage::Parameter: return Kind::Parameter;
    case ir::Storage::Uniform: return Kind::Uniform;
    default: return Kind::Static;
  }
}

Entity entityOf(const Name& name) {
  const std::string_view text = unqualified(name.text);
  if (name.variable != nullptr) return {kindOf(*name.variable), text, name.variable->span.address, &name};
  if (name.field != nullptr) return {Kind::Field, text, name.field->span.address, &name, name.field, nullptr, true};
  if (name.typeDeclaration != 0) return {Kind::Type, text, name.typeDeclaration, &name};
  if (name.function == nullptr) return {findBuiltin(text) != nullptr ? Kind::Intrinsic : Kind::Swizzle, text, 0, &name};
  const bool isMethod = !name.function->parameters.empty() && name.function->parameters[0]->name == "this";
  return {Kind::Function, text, name.function->span.address, &name, nullptr, nullptr, isMethod};
}

/// Whether the declaration that the tokens end in is a function's.
bool endsInFunctionHead(std::span<const Token> tokens) {
  bool hasList = false;
  for (std::size_t i = tokens.size(); i-- > 0 && !tokens[i].is(Tok::Semicolon) && !tokens[i].is(Tok::RightBrace);) {
    if (tokens[i].is(Tok::Cbuffer) || tokens[i].is(Tok::Tbuffer) || tokens[i].is(Tok::Struct)) return false;
    hasList = hasList || tokens[i].is(Tok::RightParen);
  }
  return hasList;
}

}  // namespace

ProgramIndex::ProgramIndex(PlannedPass pass, const Keywords& enabled, const PlacedFile& subject)
    : pass_(std::move(pass)),
      workspace_(plan().document->workspace),
      subject_(subject),
      reporter_(workspace_.sources, trail_, plan().home),
      preprocessor_(workspace_.symbols, workspace_.sources, *plan().document, trail_, reporter_) {
  reporter_.mute();
  const Target target = workspace_.options.targets[0];
  std::vector<bool> values = switchValues(plan().switches, variantFor(pass_.outline.keywordSets, enabled), target,
                                          workspace_.conventionsOf(target));
  // Both of the usual stages at once, so that the code of neither is inactive.
  const bool isKernel = hasExtension(plan().document->path, ".compute");
  for (const Stage stage : {Stage::Vertex, Stage::Fragment, Stage::Compute})
    values[static_cast<std::size_t>(stage)] = isKernel == (stage == Stage::Compute);
  preprocessor_.setSwitches(plan().switches, values);
  for (const KeywordSet& set : pass_.outline.keywordSets) {
    for (const Keywords& choice : set.choices) keywords.insert(choice.begin(), choice.end());
  }

  annotations_.wantsNames = true;
  guard(reporter_, [&] { preprocess(); });
  guard(reporter_, [&] { typecheck(parse(tokens_, module_.arena, reporter_), module_, reporter_, {}, &annotations_); });
  units_.insert(plan().units.begin(), plan().units.end());
  for (const Trail::Inclusion& inclusion : trail_.inclusions)
    units_.insert(&workspace_.header(workspace_.sources.fileAt(inclusion.begin)));
  findBraces();
  gatherNames();
}

void ProgramIndex::preprocess() {
  preprocessor_.observer = [this](const Item& item) {
    if (item.macro != nullptr) macros[item.macro->name->text] = &item;
    if (opensConditional(item.directive) || endsBranch(item.directive)) taken_.insert(&item);
  };
  std::vector<Token> outline;
  for (const Unit* unit : plan().units) preprocessor_.run(*unit, outline);
  for (const Token& token : outline) {
    const bool isOwn = token.address < kFirstLibraryAddress || token.address - subject_.base < subject_.text.size();
    if (!token.is(Tok::Postponed)) {
      tokens_.push_back(token);
    } else if (isOwn || !endsInFunctionHead(tokens_)) {
      const std::span<const Token> body = preprocessor_.expandBody(token);
      tokens_.insert(tokens_.end(), body.begin(), body.end());
    }
  }
}

void ProgramIndex::findBraces() {
  std::vector<std::size_t> open;
  Address head = 0;
  for (const Token& token : tokens_) {
    if (!token.is(Tok::LeftBrace) && !token.is(Tok::RightBrace) && !token.is(Tok::Semicolon)) continue;
    const Address address = trail_.outermost(token.span()).address;
    if (token.is(Tok::LeftBrace)) {
      open.push_back(braces_.size());
      braces_.push_back({address, subject_.base + static_cast<Address>(subject_.text.size()), head});
    } else if (token.is(Tok::RightBrace) && !open.empty()) {
      braces_[open.back()].close = address;
      open.pop_back();
    }
    head = address;
  }
  std::ranges::stable_sort(braces_, {}, &Braces::open);
}

Address ProgramIndex::endOfBody(Address name) const {
  const auto next = std::ranges::lower_bound(braces_, name, {}, &Braces::open);
  if (next == braces_.end()) return 0;
  // A head in another file says nothing, and one after the name means that a `;` came first.
  const bool isAnothers = next->head > name && next->head < next->open;
  const Sources& sources = workspace_.sources;
  return isAnothers || &sources.fileAt(name) != &sources.fileAt(next->close) ? 0 : next->close;
}

void ProgramIndex::addLocal(const Name& name) {
  const Address at = trail_.outermost(name.span).address;
  Local local{entityOf(name), at, at, 0};
  if (name.variable->storage == ir::Storage::Parameter) {
    local.scopeEnd = endOfBody(at);
  } else {
    auto around = std::ranges::upper_bound(braces_, at, {}, &Braces::open);
    while (around != braces_.begin() && (around - 1)->close < at) --around;
    if (around == braces_.begin()) return;
    local.scopeBegin = (around - 1)->open;
    local.scopeEnd = (around - 1)->close;
  }
  locals.emplace(local.entity.name, local);
}

void ProgramIndex::gatherNames() {
  for (const ir::Type* type : module_.types) {
    for (const ir::Field& field : type->fields)
      annotations_.names.push_back(
          {.field = &field, .type = field.type, .text = field.name, .span = field.span, .declares = true});
  }
  std::ranges::stable_sort(annotations_.names, {}, addressOf);
  for (const Name& name : annotations_.names) {
    if (!name.declares || name.span.address == 0 || name.field != nullptr) continue;
    const Entity entity = entityOf(name);
    if (name.isLocal && name.variable != nullptr) {
      const Address at = trail_.outermost(name.span).address;
      if (at < kFirstLibraryAddress || at - subject_.base < subject_.text.size()) addLocal(name);
    } else if (!entity.isMember && entity.declaration == name.span.address) {
      globals.emplace(entity.name, entity);
    }
  }
}

Entity ProgramIndex::checkedAt(const Token& token) const {
  // A pasted name has the address of its first part, and so has a qualified one.
  const auto& names = annotations_.names;
  for (const Name& name : std::span(std::ranges::lower_bound(names, token.address, {}, addressOf),
                                    std::ranges::upper_bound(names, token.address, {}, addressOf))) {
    if (unqualified(name.text) == token.text()) return entityOf(name);
  }
  return {.name = token.text()};
}

Entity ProgramIndex::lookUp(std::string_view name, Address where) const {
  const Local* innermost = nullptr;
  for (auto [found, end] = locals.equal_range(name); found != end; ++found) {
    const Local& local = found->second;
    if (local.scopeBegin <= where && where <= local.scopeEnd &&
        (innermost == nullptr || local.scopeBegin > innermost->scopeBegin))
      innermost = &local;
  }
  if (innermost != nullptr) return innermost->entity;
  if (const auto macro = macros.find(name); macro != macros.end())
    return {Kind::Macro, name, macro->second->tokens[0].address, nullptr, nullptr, macro->second};
  if (keywords.contains(name)) return {Kind::ShaderKeyword, name};
  if (const auto global = globals.find(name); global != globals.end()) return global->second;
  const Builtin* builtin = findBuiltin(name);
  return {builtin != nullptr && !builtin->isMethod ? Kind::Intrinsic
          : ir::isBuiltinTypeName(name)            ? Kind::Type
                                                   : Kind::Unknown,
          name};
}

Entity ProgramIndex::resolve(const Spot& spot) {
  const auto& [unit, item, token] = spot;
  const std::string_view name = token->text();
  if (item->macro != nullptr) {
    if (token == item->tokens.data()) return {Kind::Macro, name, token->address, nullptr, nullptr, item};
    if (std::ranges::count(item->macro->parameters, token->symbol) > 0)
      return {Kind::Parameter, name,
              std::ranges::find(item->tokens.subspan(1), token->symbol, &Token::symbol)->address};
  }
  const bool followsDot = token != unit->tokens.data() && token[-1].is(Tok::Dot);
  Entity entity = checkedAt(*token);
  entity.isMember = entity.isMember || followsDot;
  if (entity.kind != Kind::Unknown) return entity;
  if (!followsDot)
    return lookUp(token->symbol->unquoted != nullptr ? token->symbol->unquoted->text : name, token->address);

  const std::string_view before = std::string_view(unit->file->text).substr(0, token[-1].address - unit->file->base);
  const ir::Type* type = typeOf(trailingOperand(before), token->address);
  if (type == nullptr) return entity;
  if (const auto field = std::ranges::find(type->fields, name, &ir::Field::name); field != type->fields.end())
    return {Kind::Field, name, field->span.address, nullptr, &*field, nullptr, true};
  if (!type->isStruct()) entity.kind = type->isObject() ? Kind::Intrinsic : Kind::Swizzle;
  return entity;
}

const ir::Type* ProgramIndex::typeOf(std::string_view expression, Address where) {
  if (!annotations_.typeOf || expression.empty()) return nullptr;
  Unit unit{&subject_, lex(expression, subject_.base, workspace_.symbols).tokens};
  unit.items.push_back({Directive::Text, subject_.base, unit.tokens});
  const ir::Type* type = nullptr;
  guard(reporter_, [&] {
    std::vector<Token> tokens;
    preprocessor_.run(unit, tokens);
    std::vector<const ir::Variable*> visible;
    for (const Token& token : tokens) {
      const Entity entity = token.isWord() ? lookUp(token.text(), where) : Entity();
      if (entity.checked != nullptr && entity.checked->variable != nullptr) visible.push_back(entity.checked->variable);
    }
    if (const ast::Expr* expr = parseExpression(tokens, module_.arena, reporter_))
      type = annotations_.typeOf(*expr, visible);
  });
  return type;
}

std::string_view trailingOperand(std::string_view text) {
  constexpr std::size_t kLongest = 1024;
  text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  text.remove_prefix(text.size() - std::min(text.size(), kLongest));
  std::size_t start = text.size();
  for (int depth = 0; start > 0; --start) {
    const char c = text[start - 1];
    if (c == ')' && depth == 0 && start < text.size() && continuesWord(text[start])) break;  // A cast.
    depth += (c == ')' || c == ']') - (c == '(' || c == '[');
    if (depth < 0 || (depth == 0 && !continuesWord(c) && c != '.' && c != '(' && c != '[')) break;
  }
  return text.substr(start);
}

}  // namespace shaderlab::editor
