#include "compiler/preprocess/preprocessor.h"

#include <algorithm>

#include "compiler/preprocess/condition.h"
#include "compiler/preprocess/lexer.h"
#include "compiler/support/limits.h"

namespace shaderlab {
namespace {

constexpr auto kKind = DiagnosticKind::Preprocessor;

void markRowMajor(std::vector<Token>& tokens, std::size_t from) {
  for (; from < tokens.size(); ++from) tokens[from].rowMajor = true;
}

}  // namespace

Preprocessor::Preprocessor(SymbolTable& symbols, const Sources& sources, Includer& includer, Trail& trail,
                           Reporter& reporter)
    : context_{symbols, sources, trail, reporter}, includer_(includer), one_{symbols.truth(true)} {
  for (const auto& [name, kind] :
       {std::pair("__LINE__", Macro::Kind::Line), std::pair("__FILE__", Macro::Kind::File)}) {
    const Macro& macro = predefined_.emplace_back(Macro{symbols.intern(name), kind});
    context_.macros.set(macro.name, {&macro});
  }
}

void Preprocessor::setSwitches(std::span<const Switch> switches, const std::vector<bool>& values) {
  const Macro& on = predefined_.emplace_back(Macro{.body = {&one_, 1}});
  for (std::uint32_t i = 0; i < switches.size(); ++i) {
    context_.macros.set(switches[i].name, {values[i] ? &on : nullptr, i + 1, switches[i].isKeyword});
  }
}

void Preprocessor::run(const Unit& unit, std::vector<Token>& output) {
  output_ = &output;
  if (rowMajorFrom_ != SIZE_MAX) rowMajorFrom_ = output.size();
  enter(unit);
  expandText(
      context_, [this] { return nextText(); }, output);
  markRowMajor(output, rowMajorFrom_);
}

std::span<const Token> Preprocessor::postpone(const Item& item) {
  Frame& frame = frames_.back();
  postponed_ = {context_.symbols.fixed(Tok::Postponed), item.address, static_cast<std::uint32_t>(bodies_.size())};
  bodies_.push_back({{frame.unit, frame.next, item.next}, context_.macros.now()});
  frame.next = item.next;
  return {&postponed_, 1};
}

std::span<const Token> Preprocessor::expandBody(const Token& postponed) {
  Body& body = bodies_[postponed.origin];
  if (body.tokens) return *body.tokens;
  frames_.push_back(body.items);
  context_.macros.returnTo(body.moment);
  expandText(
      context_, [this] { return nextText(); }, body.tokens.emplace());
  context_.macros.returnTo(MacroTable::kPresent);
  if (postponed.rowMajor) markRowMajor(*body.tokens, 0);
  return *body.tokens;
}

bool Preprocessor::isUsersMacro(const Symbol* name) {
  const Macro* macro = context_.macros.look(name).macro;
  return macro != nullptr && !macro->body.empty() && macro->body[0].address < kFirstLibraryAddress;
}

void Preprocessor::findPragmas(const Unit& unit, PragmaSearch search, std::vector<const Item*>& pragmas) {
  pragmas_ = &pragmas;
  obeyConditions_ = search != PragmaSearch::IgnoreConditions;
  searchesIncludes_ = search == PragmaSearch::OpenIncludes;
  enter(unit);
  while (!nextText().empty()) {
  }
}

void Preprocessor::enter(const Unit& unit) {
  if (!unit.problem.empty() && !context_.reporter.isMuted())
    context_.reporter.fatal(kKind, {unit.problemAddress}, "{}", unit.problem);
  frames_.push_back({&unit, 0, unit.items.size()});
}

std::span<const Token> Preprocessor::nextText() {
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.next == frame.end) {
      frames_.pop_back();
      continue;
    }
    const Item& item = frame.unit->items[frame.next++];
    context_.spend(item.tokens.size(), {item.address});
    if (item.directive == Directive::Text) return item.tokens;
    if (item.directive == Directive::Body) return postpone(item);
    execute(item);
  }
  return {};
}

void Preprocessor::execute(const Item& item) {
  const bool scanning = pragmas_ != nullptr;
  switch (item.directive) {
    case Directive::Define:
      if (observer) observer(item);
      return context_.macros.set(item.macro->name, {item.macro});
    case Directive::Warning:
      if (observer) observer(item);
      return;
    case Directive::Undef: return context_.macros.set(item.tokens[0].symbol, {});
    case Directive::If:
    case Directive::Ifdef:
    case Directive::Ifndef:
      if (obeyConditions_) chooseBranch(&item);
      return;
    case Directive::Elif:
    case Directive::Else:
      // Reached from the branch that was taken.
      for (const Item* branch = &item; obeyConditions_ && branch->directive != Directive::Endif;) {
        frames_.back().next = branch->next;
        branch = &frames_.back().unit->items[branch->next];
      }
      return;
    case Directive::Include:
      if (!scanning || searchesIncludes_) include(item);
      return;
    case Directive::IncludeWithPragmas: return include(item);
    case Directive::Pragma: return pragma(item);
    case Directive::Error:
      if (!scanning && !context_.reporter.isMuted())
        context_.reporter.fatal(DiagnosticKind::ErrorDirective, {item.address}, "#error {}", spell(item.tokens));
      return;
    case Directive::Malformed:
      if (!scanning) context_.reporter.error(kKind, {item.address}, "{}", item.problem);
      return;
    default: return;
  }
}

void Preprocessor::chooseBranch(const Item* item) {
  while (!holds(*item)) {
    frames_.back().next = item->next + 1;
    item = &frames_.back().unit->items[item->next];
  }
  if (observer) observer(*item);
}

bool Preprocessor::holds(const Item& item) {
  if (item.directive == Directive::Else || item.directive == Directive::Endif) return true;
  if (item.directive == Directive::Ifdef || item.directive == Directive::Ifndef) {
    if (item.tokens.empty() && context_.reporter.isMuted()) return false;
    if (item.tokens.empty()) context_.reporter.fatal(kKind, {item.address}, "expected a macro's name");
    return (context_.macros.look(item.tokens[0].symbol).macro != nullptr) == (item.directive == Directive::Ifdef);
  }
  if (pragmas_ == nullptr && !context_.reporter.isMuted()) {
    return evaluateCondition(expandDirective(context_, item.tokens), {item.address}, context_.reporter);
  }
  // The search for pragmas opens no headers, so a condition may use macros that it lacks.
  try {
    Reporter silent(context_.sources, context_.trail, item.address);
    return evaluateCondition(expandDirective(context_, item.tokens), {item.address}, silent);
  } catch (const Abandoned&) {
    return false;
  }
}

void Preprocessor::include(const Item& item) {
  std::vector<Token> expanded;
  std::span<const Token> tokens = item.tokens;
  if (!tokens.empty() && tokens[0].isWord()) tokens = expanded = expandDirective(context_, tokens);
  const Symbol* name = !tokens.empty() && tokens[0].is(Tok::String) ? tokens[0].symbol : nullptr;
  if (!tokens.empty() && tokens[0].is(Tok::Less)) {
    const auto end =
        std::find_if(tokens.begin(), tokens.end(), [](const Token& token) { return token.is(Tok::Greater); });
    if (end != tokens.end()) name = context_.symbols.intern('"' + spell({tokens.begin() + 1, end}) + '"', Tok::String);
  }
  if (name == nullptr && context_.reporter.isMuted()) return;
  if (name == nullptr && !tokens.empty() && tokens[0].is(Tok::Stray) && tokens[0].text() != "\"") {
    context_.reporter.fatal(kKind, tokens[0].span(), "{}", describeStrayCharacter(tokens[0].text()));
  }
  if (name == nullptr) context_.reporter.fatal(kKind, {item.address}, "expected a file's name in quotes");

  const Includer::Found& found = includer_.include(name, *frames_.back().unit);
  if (found.unit == nullptr && (searchesIncludes_ || context_.reporter.isMuted())) return;
  if (found.unit == nullptr) context_.reporter.fatal(DiagnosticKind::Include, tokens[0].span(), "{}", found.problem);
  if (std::find(includedOnce_.begin(), includedOnce_.end(), found.unit) != includedOnce_.end()) return;
  if (frames_.size() > limits::kIncludeDepth) {
    if (!obeyConditions_) return;  // Include guards are not in force.
    context_.reporter.fatal(DiagnosticKind::Limit, {item.address},
                            "includes are nested more than {} deep; does {} include itself?", limits::kIncludeDepth,
                            name->text);
  }
  const PlacedFile& file = *found.unit->file;
  context_.trail.inclusions.push_back({file.base, file.base + static_cast<Address>(file.text.size()), item.address});
  enter(*found.unit);
}

void Preprocessor::pragma(const Item& item) {
  if (item.tokens.empty()) return;
  if (item.tokens[0].text() == "once") {
    includedOnce_.push_back(frames_.back().unit);
  } else if (pragmas_ != nullptr) {
    pragmas_->push_back(&item);
  } else if (item.tokens[0].text() == "pack_matrix" && item.tokens.size() > 2) {
    markRowMajor(*output_, rowMajorFrom_);
    rowMajorFrom_ = item.tokens[2].text() == "row_major" ? output_->size() : SIZE_MAX;
  }
}

}  // namespace shaderlab
