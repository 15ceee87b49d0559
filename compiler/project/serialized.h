// Unity's serialised files, text or binary, as one tree of values. The tree has the shape that the text has.
#pragma once

#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shaderlab/error.h"

#include "compiler/support/real_number.h"

namespace shaderlab {

struct SerializedValue {
  enum class Kind : std::uint8_t { Absent, Scalar, List, Map };

  Kind kind = Kind::Absent;
  std::string key;   ///< In its map, where old files repeat some.
  std::string text;  ///< Of a scalar.
  std::vector<SerializedValue> children;
  std::uint32_t line = 0;  ///< From 1; 0 in a binary file.
  std::uint32_t column = 0;

  explicit operator bool() const { return kind != Kind::Absent; }
  /// The first member with that key; absent where there is none.
  const SerializedValue& operator[](std::string_view name) const;

  template <class T>
  std::optional<T> number() const {
    T value = 0;
    if constexpr (std::is_floating_point_v<T>) {
      return !text.empty() && readReal(text, value) == text.size() ? std::optional(value) : std::nullopt;
    } else {
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
      return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
    }
  }
};

struct SerializedObject {
  std::int64_t fileId = 0;
  SerializedValue value;
};

/// Its message is a clause such as "it is cut short".
class SerializationError : public Error {
 public:
  explicit SerializationError(const std::string& cause, std::uint32_t line = 0, std::uint32_t column = 0)
      : Error(cause), line(line), column(column) {}

  std::uint32_t line;
  std::uint32_t column;
};

/// Says which of an object's members the caller needs. The text of the others is not parsed. Empty means all.
using MemberFilter = std::function<bool(std::string_view name)>;

/// A file's objects of one class, such as `Material`. Throws a `SerializationError`.
std::vector<SerializedObject> readObjects(std::string_view bytes, std::string_view className,
                                          const MemberFilter& wanted = {});

/// A whole `.meta` file; the filter is for its importer's members. Throws a `SerializationError`.
SerializedValue readMeta(std::string_view bytes, const MemberFilter& wanted = {});

/// The GUID that a `.meta` file gives its asset, for which the start of the file is enough. Empty where there is none.
std::string_view guidOf(std::string_view metaBytes);

}  // namespace shaderlab
