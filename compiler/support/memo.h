// A map whose values are computed once, by whichever thread asks first.
#pragma once

#include <mutex>
#include <unordered_map>

namespace shaderlab {

template <class Key, class Value>
class Memo {
 public:
  /// Others who ask for the same key meanwhile wait. The value lives as long as the memo.
  template <class Compute>
  const Value& get(const Key& key, Compute&& compute) {
    std::unique_lock mapLock(mutex_);
    Entry& entry = entries_[key];
    mapLock.unlock();
    const std::lock_guard entryLock(entry.mutex);
    if (!entry.done) {
      entry.value = compute();
      entry.done = true;
    }
    return entry.value;
  }

  // The rest are for while no other thread uses the memo.

  /// Null where nobody has asked for the key.
  const Value* find(const Key& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second.done ? &found->second.value : nullptr;
  }
  void erase(const Key& key) { entries_.erase(key); }
  void clear() { entries_.clear(); }
  std::size_t size() const { return entries_.size(); }

 private:
  struct Entry {
    std::mutex mutex;
    bool done = false;
    Value value;
  };

  std::mutex mutex_;
  std::unordered_map<Key, Entry> entries_;
};

}  // namespace shaderlab
