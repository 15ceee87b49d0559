#include "compiler/preprocess/symbols.h"

#include <utility>

#include "compiler/support/hash.h"

namespace shaderlab {
namespace {

constexpr std::pair<Tok, std::string_view> kSpellings[] = {
    {Tok::End, ""},
    {Tok::Postponed, "<body>"},
    {Tok::Broken, "<error>"},
#define SHADERLAB_PUNCTUATOR(name, spelling) {Tok::name, spelling},
#define SHADERLAB_KEYWORD(name, spelling) {Tok::name, spelling},
#include "compiler/preprocess/tokens.def"
};

}  // namespace

std::string_view spellingOf(Tok kind) {
  for (const auto& [candidate, spelling] : kSpellings) {
    if (candidate == kind) return spelling;
  }
  return {};
}

SymbolTable::SymbolTable() : slots_(4096) {
  for (const auto& [kind, spelling] : kSpellings) fixed_.at(static_cast<std::size_t>(kind)) = find(spelling, kind);
  truths_ = {find("0", Tok::Number), find("1", Tok::Number)};
  defined_ = find("defined", Tok::Identifier);
}

SymbolTable::Slot& SymbolTable::slotFor(std::string_view text, std::size_t hash) {
  for (std::size_t i = hash;; ++i) {
    Slot& slot = slots_[i & (slots_.size() - 1)];
    if (slot.symbol == nullptr || (slot.hash == hash && slot.symbol->text == text)) return slot;
  }
}

const Symbol* SymbolTable::find(std::string_view text, Tok kind) {
  const std::size_t hash = hashWord(text);
  Slot& slot = slotFor(text, hash);
  if (slot.symbol != nullptr) return slot.symbol;
  Symbol* symbol = arena_.make(Symbol{arena_.text(text), count_++, kind});
  slot = {hash, symbol};
  if (count_ * 2 > slots_.size()) {
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(slots_.size() * 4))) {
      if (old.symbol != nullptr) slotFor(old.symbol->text, old.hash) = old;
    }
  }
  if (kind == Tok::String && startsWord(text[1])) {
    symbol->unquoted = find(text.substr(1, text.size() - 2), Tok::Identifier);
  }
  return symbol;
}

}  // namespace shaderlab
