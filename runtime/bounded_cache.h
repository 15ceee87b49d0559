// Values by hash, read without a lock on any thread. It never forgets, so it stops taking values when it is full.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>

namespace shaderlab {

/// Spreads each bit over all 64, so that sums of such hashes differ wherever their terms do.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  constexpr std::uint64_t kOdd = 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 32) * kOdd;
  bits = (bits ^ bits >> 29) * kOdd;
  return bits ^ bits >> 32;
}

template <class Value, std::size_t Slots>
class BoundedCache {
 public:
  BoundedCache() = default;
  BoundedCache(const BoundedCache&) = delete;
  BoundedCache& operator=(const BoundedCache&) = delete;
  ~BoundedCache() {
    for (const auto& slot : slots_) delete slot.load();
  }

  /// Null where the value is not there, and there is no room for it.
  template <class Make>
  const Value* get(std::uint64_t hash, Make make) {
    constexpr std::size_t kProbes = 8;
    for (std::size_t i = 0; i < kProbes; ++i) {
      std::atomic<const Node*>& slot = slots_[((hash >> 40) + i) % Slots];
      const Node* node = slot.load(std::memory_order_acquire);
      if (node == nullptr) [[unlikely]] {
        auto made = std::make_unique<const Node>(Node{hash, make()});
        if (slot.compare_exchange_strong(node, made.get())) node = made.release();
      }
      if (node->hash == hash) return &node->value;
    }
    return nullptr;
  }

 private:
  struct Node {
    std::uint64_t hash;
    Value value;
  };
  std::array<std::atomic<const Node*>, Slots> slots_ = {};
};

}  // namespace shaderlab
