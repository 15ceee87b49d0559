// Macro expansion, by the rules of C.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "compiler/preprocess/unit.h"
#include "compiler/source/reporter.h"

namespace shaderlab {

/// The macros in force, and a record of which switches (see `Preprocessor`) have been looked at.
class MacroTable {
 public:
  struct Entry {
    const Macro* macro = nullptr;
    std::uint32_t unseenSwitch = 0;  ///< Its index plus one, until the first look.
    bool isKeyword = false;
  };

  Entry look(const Symbol* name) {
    const Entry entry = entries_.get(name);
    if (entry.unseenSwitch != 0) {
      seen_.push_back(entry.unseenSwitch - 1);
      entries_[name].unseenSwitch = 0;
    }
    return entry;
  }
  void set(const Symbol* name, Entry entry) { entries_[name] = entry; }
  const std::vector<std::uint32_t>& seenSwitches() const { return seen_; }

 private:
  SymbolMap<Entry> entries_;
  std::vector<std::uint32_t> seen_;
};

struct ExpansionContext {
  SymbolTable& symbols;
  const Sources& sources;
  Trail& trail;
  Reporter& reporter;
  bool expandsBeforePasting = false;
  MacroTable macros;
  std::size_t work = 0;

  /// Counts tokens against `limits::kPreprocessedTokens`.
  void spend(std::size_t tokens, Span span);
};

/// Gives the next run of text; empty at the end. A macro's arguments may span several.
using TextSource = std::function<std::span<const Token>()>;

void expandText(ExpansionContext& context, const TextSource& source, std::vector<Token>& output);

/// Expands a directive's tokens. `defined X` becomes 0 or 1, also where a macro brings it.
std::vector<Token> expandDirective(ExpansionContext& context, std::span<const Token> tokens);

}  // namespace shaderlab
