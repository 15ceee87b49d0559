// Bump allocation for trees that are freed all at once.
#pragma once

#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

namespace shaderlab {

/// Runs no destructors, so it takes only types that need none.
class Arena {
 public:
  template <class T>
  T* make(const T& value = {}) {
    return copy(std::span<const T>(&value, 1)).data();
  }

  template <class T>
  std::span<T> copy(std::span<const T> values) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (values.empty()) return {};
    T* first = std::pmr::polymorphic_allocator<T>(&memory_).allocate(values.size());
    std::uninitialized_copy(values.begin(), values.end(), first);
    return {first, values.size()};
  }

  template <class T>
  std::span<T> copy(const std::vector<T>& values) {
    return copy(std::span<const T>(values));
  }

  template <class T>
  std::span<T> copy(std::initializer_list<T> values) {
    return copy(std::span<const T>(values.begin(), values.size()));
  }

  std::string_view text(std::string_view value) { return {copy(std::span<const char>(value)).data(), value.size()}; }

 private:
  static constexpr std::size_t kFirstBlock = 32 * 1024;
  std::pmr::monotonic_buffer_resource memory_{kFirstBlock};
};

}  // namespace shaderlab
