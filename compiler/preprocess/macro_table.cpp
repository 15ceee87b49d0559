#include "compiler/preprocess/macro_table.h"

#include <utility>

namespace shaderlab {

void MacroTable::set(const Symbol* name, Entry entry) {
  if (const Moment earlier = std::exchange(latest_[name], now())) replaced_.emplace(name->id, earlier);
  entries_.push_back(entry);
}

MacroTable::Entry MacroTable::lookUp(const Symbol* name) {
  Moment index = latest_.get(name);
  if (index >= moment_) {
    auto before = replaced_.lower_bound({name->id, moment_});
    index = before != replaced_.begin() && (--before)->first == name->id ? before->second : 0;
  }
  Entry& entry = entries_[index];
  if (entry.unseenSwitch != 0) seen_.push_back(std::exchange(entry.unseenSwitch, 0) - 1);
  return entry;
}

}  // namespace shaderlab
