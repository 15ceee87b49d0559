// The value of a number token.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace shaderlab {

struct Number {
  enum class Kind : std::uint8_t { Int, Uint, AnyFloat, Half, Float, Double };
  Kind kind = Kind::Int;
  std::uint64_t integer = 0;
  double real = 0;

  bool isInteger() const { return kind <= Kind::Uint; }
};

std::optional<Number> parseNumber(std::string_view text);

}  // namespace shaderlab
