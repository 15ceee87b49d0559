// Named values and keywords: what a material, an object and the globals each hold.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shaderlab/texture.h"
#include "shaderlab/vector.h"

namespace shaderlab {

/// A uniform's, texture's or keyword's name as a number. Making one looks the text up, on any thread; keep it to
/// pay that once.
class Name {
 public:
  Name() = default;
  Name(std::string_view text);
  Name(const char* text) : Name(std::string_view(text)) {}
  Name(const std::string& text) : Name(std::string_view(text)) {}

  std::uint32_t id() const { return id_; }
  const std::string& text() const;
  explicit operator bool() const { return id_ != 0; }
  bool operator==(const Name&) const = default;

 private:
  std::uint32_t id_ = 0;
};

/// Setting a name again with as many numbers allocates nothing. Numbers are stored as given: no colour is converted.
class Values {
 public:
  /// `count` elements of `width` words each.
  struct Numbers {
    const std::uint32_t* words = nullptr;
    std::uint32_t count = 0;
    std::uint8_t width = 0;
    bool isInteger = false;
    explicit operator bool() const { return words != nullptr; }
  };

  void setFloat(Name name, float value) { store(name, &value, 1, 1, false); }
  void setInteger(Name name, std::int32_t value) { store(name, &value, 1, 1, true); }
  void setVector(Name name, const Vec4& value) { store(name, &value, 1, 4, false); }
  void setMatrix(Name name, const Mat4& value) { store(name, &value, 1, 16, false); }
  void setFloats(Name name, std::span<const float> values) { store(name, values.data(), values.size(), 1, false); }
  void setVectors(Name name, std::span<const Vec4> values) { store(name, values.data(), values.size(), 4, false); }
  void setMatrices(Name name, std::span<const Mat4> values) { store(name, values.data(), values.size(), 16, false); }
  /// Sets a texture or a buffer.
  void setTexture(Name name, const Texture& texture);
  void setKeyword(Name keyword, bool enabled);

  /// Sets all that `other` has set or enabled.
  void merge(const Values& other);

  /// Each that anything has been set under.
  std::vector<Name> names() const;
  bool empty() const { return entries_.empty(); }
  Numbers numbers(Name name) const {
    const Entry* found = find(name);
    if (!found || found->count == 0) return {};
    return {&words_[found->offset], found->count, found->width, found->isInteger};
  }
  const Texture* texture(Name name) const {
    const Entry* found = find(name);
    return found && found->texture != 0 ? &textures_[found->texture - 1] : nullptr;
  }
  bool isEnabled(Name keyword) const {
    const Entry* found = find(keyword);
    return found && found->isEnabled;
  }

  /// All the numbers, which `Numbers::words` points into.
  std::span<const std::uint32_t> words() const { return words_; }
  /// Equal for values that enable the same keywords, and have numbers of the same names and types in the same words.
  std::uint64_t shape() const { return shape_.sum; }

 private:
  /// The sum of a hash of each entry. Like the entries, it is gone once it is moved from.
  struct Shape {
    std::uint64_t sum = 0;

    Shape() = default;
    Shape(const Shape&) = default;
    Shape(Shape&& other) noexcept : sum(std::exchange(other.sum, 0)) {}
    Shape& operator=(Shape other) noexcept {
      sum = other.sum;
      return *this;
    }
  };
  struct Entry {
    Name name;
    std::uint32_t offset = 0;
    std::uint32_t capacity = 0;
    std::uint32_t count = 0;
    std::uint32_t texture = 0;  ///< From 1.
    std::uint8_t width = 0;
    bool isInteger = false;
    bool isEnabled = false;

    std::uint64_t shape() const;
  };

  const Entry* find(Name name) const {
    return name.id() < index_.size() && index_[name.id()] != 0 ? &entries_[index_[name.id()] - 1] : nullptr;
  }
  Entry& entry(Name name);
  void store(Name name, const void* words, std::size_t count, std::uint8_t width, bool isInteger);

  std::vector<std::uint32_t> index_;  ///< By id: an entry's place from 1, or 0.
  std::vector<Entry> entries_;
  std::vector<std::uint32_t> words_;
  std::vector<Texture> textures_;
  Shape shape_;
};

}  // namespace shaderlab
