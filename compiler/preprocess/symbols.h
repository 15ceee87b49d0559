// Interning of spellings, and tables indexed by the result.
#pragma once

#include <array>
#include <mutex>
#include <vector>

#include "compiler/preprocess/token.h"
#include "compiler/support/arena.h"

namespace shaderlab {

/// Safe on any thread.
class SymbolTable {
 public:
  SymbolTable();

  /// Holds the table's lock, for interning many spellings.
  class Writer {
   public:
    explicit Writer(SymbolTable& table) : table_(table), lock_(table.mutex_) {}
    const Symbol* intern(std::string_view text, Tok kind) { return table_.find(text, kind); }

   private:
    SymbolTable& table_;
    std::lock_guard<std::mutex> lock_;
  };

  /// `kind` counts only where the spelling is new.
  const Symbol* intern(std::string_view text, Tok kind = Tok::Identifier) { return Writer(*this).intern(text, kind); }
  /// The symbol of a kind that has one spelling.
  const Symbol* fixed(Tok kind) const { return fixed_[static_cast<std::size_t>(kind)]; }
  /// The number 1 or 0.
  const Symbol* truth(bool value) const { return truths_[value]; }
  const Symbol* defined() const { return defined_; }

 private:
  struct Slot {
    std::size_t hash = 0;
    const Symbol* symbol = nullptr;
  };

  const Symbol* find(std::string_view text, Tok kind);
  Slot& slotFor(std::string_view text, std::size_t hash);

  std::mutex mutex_;
  Arena arena_;
  std::vector<Slot> slots_;
  std::uint32_t count_ = 0;
  std::array<const Symbol*, 128> fixed_ = {};
  std::array<const Symbol*, 2> truths_ = {};
  const Symbol* defined_ = nullptr;
};

/// A map from symbols, as an array by their ids. Each thread recycles the arrays, so that making a map costs
/// only as much as is put into it.
template <class Value>
class SymbolMap {
 public:
  SymbolMap() {
    if (spare().empty()) return;
    values_ = std::move(spare().back());
    spare().pop_back();
  }
  ~SymbolMap() {
    for (const std::uint32_t id : touched_) values_[id] = {};
    spare().push_back(std::move(values_));
  }
  SymbolMap(const SymbolMap&) = delete;
  SymbolMap& operator=(const SymbolMap&) = delete;

  Value get(const Symbol* symbol) const { return symbol->id < values_.size() ? values_[symbol->id] : Value{}; }

  Value& operator[](const Symbol* symbol) {
    if (symbol->id >= values_.size()) values_.resize(symbol->id + symbol->id / 2 + 1);
    touched_.push_back(symbol->id);
    return values_[symbol->id];
  }

 private:
  static std::vector<std::vector<Value>>& spare() {
    thread_local std::vector<std::vector<Value>> arrays;
    return arrays;
  }

  std::vector<Value> values_;
  std::vector<std::uint32_t> touched_;
};

}  // namespace shaderlab
