// What names mean at a point in the program.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "compiler/ir/module.h"

namespace shaderlab::sema {

/// A variable or a type. Where both are null, its declaration was in error and its uses say nothing more.
struct Binding {
  const ir::Variable* variable = nullptr;
  const ir::Type* type = nullptr;
  ir::Modifiers modifiers;  ///< Of a typedef.
  Span span;
  bool loopCounter = false;  ///< Outlives its loop, but may be declared again.
  std::size_t depth = 0;
};

class Scopes {
 public:
  void push() { marks_.push_back(entries_.size()); }
  void pop() {
    for (; entries_.size() > marks_.back(); entries_.pop_back())
      byName_[entries_.back().name].latest = entries_.back().hidden;
    marks_.pop_back();
  }
  std::size_t depth() const { return marks_.size(); }

  void add(std::string_view name, Binding binding) {
    Meanings& meanings = byName_[name];
    binding.depth = depth();
    entries_.push_back({name, binding, meanings.latest});
    meanings.latest = entries_.size();
    if (binding.depth == 0) meanings.global = meanings.latest;
  }

  /// Both are valid until the next `add`.
  const Binding* find(std::string_view name) const { return find(name, &Meanings::latest); }
  const Binding* findGlobal(std::string_view name) const { return find(name, &Meanings::global); }

  template <class Visit>
  void forEachName(Visit&& visit) const {
    for (const Entry& entry : entries_) visit(entry.name);
  }

 private:
  struct Entry {
    std::string_view name;
    Binding binding;
    std::size_t hidden;  ///< The entry that it hides, plus one.
  };

  /// Entries, plus one.
  struct Meanings {
    std::size_t latest = 0;
    std::size_t global = 0;
  };

  const Binding* find(std::string_view name, std::size_t Meanings::*which) const {
    const auto found = byName_.find(name);
    const std::size_t entry = found != byName_.end() ? found->second.*which : 0;
    return entry != 0 ? &entries_[entry - 1].binding : nullptr;
  }

  std::vector<Entry> entries_;
  std::vector<std::size_t> marks_;
  std::unordered_map<std::string_view, Meanings> byName_;
};

}  // namespace shaderlab::sema
