// Content hashes, wide enough to stand for the content.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace shaderlab {

struct Hash {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  std::string hex() const;
  bool operator==(const Hash&) const = default;
};

Hash hashBytes(const void* data, std::size_t size);
inline Hash hashText(std::string_view text) { return hashBytes(text.data(), text.size()); }

/// Quick on short text, and only good enough for a hash table.
std::size_t hashWord(std::string_view word);

/// Hashes a sequence of values. Different sequences of the same types give different input.
class Hasher {
 public:
  template <class... Values>
  Hasher& add(const Values&... values) {
    (addOne(values), ...);
    return *this;
  }
  Hash finish() const { return hashText(bytes_); }

 private:
  template <class T>
  void addOne(const T& value) {
    // Hashes name files, which must be the same on every system.
    if constexpr (std::is_same_v<T, std::size_t> && sizeof(T) < sizeof(std::uint64_t)) {
      addOne(std::uint64_t{value});
    } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, Hash>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      addOne(std::string_view(value).size());
      bytes_ += value;
    } else if constexpr (requires { value.has_value(); }) {
      addOne(value.has_value());
      if (value) addOne(*value);
    } else if constexpr (requires { value.second; }) {
      add(value.first, value.second);
    } else {
      addOne(value.size());
      for (const auto& element : value) addOne(element);
    }
  }

  std::string bytes_;
};

}  // namespace shaderlab

template <>
struct std::hash<shaderlab::Hash> {
  std::size_t operator()(const shaderlab::Hash& hash) const noexcept { return hash.low; }
};
