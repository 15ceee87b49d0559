// The macros in force, those of any earlier moment, and which switches (see `Preprocessor`) have been looked at.
#pragma once

#include <set>
#include <vector>

#include "compiler/preprocess/unit.h"

namespace shaderlab {

class MacroTable {
 public:
  struct Entry {
    const Macro* macro = nullptr;
    std::uint32_t unseenSwitch = 0;  ///< Its index plus one, until the first look.
    bool isKeyword = false;
  };
  /// The number of entries that had been set.
  using Moment = std::uint32_t;
  static constexpr Moment kPresent = UINT32_MAX;

  /// False for most words, and quick.
  bool wasEverSet(const Symbol* name) const { return latest_.get(name) != 0; }
  Entry look(const Symbol* name) { return wasEverSet(name) ? lookUp(name) : Entry(); }
  void set(const Symbol* name, Entry entry);

  Moment now() const { return static_cast<Moment>(entries_.size()); }
  /// Makes `look` see only what was set before then.
  void returnTo(Moment moment) { moment_ = moment; }

  const std::vector<std::uint32_t>& seenSwitches() const { return seen_; }

 private:
  Entry lookUp(const Symbol* name);

  std::vector<Entry> entries_ = {{}};  ///< In the order that they were set.
  SymbolMap<Moment> latest_;
  std::set<std::pair<std::uint32_t, Moment>> replaced_;  ///< A symbol's id, and an entry that it had.
  Moment moment_ = kPresent;
  std::vector<std::uint32_t> seen_;
};

}  // namespace shaderlab
