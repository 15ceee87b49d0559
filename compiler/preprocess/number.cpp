#include "compiler/preprocess/number.h"

#include <charconv>
#include <limits>

#include "compiler/support/real_number.h"
#include "compiler/support/spelling.h"

namespace shaderlab {
namespace {

std::optional<Number> parseInteger(std::string_view text) {
  int base = 10;
  if (text.starts_with("0x") || text.starts_with("0X")) {
    base = 16;
    text.remove_prefix(2);
  } else if (text.starts_with('0')) {
    base = 8;
  }
  Number number;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number.integer, base);
  const std::string_view suffix = text.substr(end - text.data());
  if (error != std::errc() || suffix.size() > 3 || suffix.find_first_not_of("uUlL") != std::string_view::npos) {
    return std::nullopt;
  }
  if (suffix.find_first_of("uU") != std::string_view::npos) number.kind = Number::Kind::Uint;
  return number;
}

std::optional<Number> parseReal(std::string_view text) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  Number number{Number::Kind::AnyFloat};
  const std::string suffix = lowerCase(text.substr(readReal(text, number.real)));
  if (suffix == "#inf") {
    number.real = kInfinity;
  } else if (suffix == "f") {
    number.kind = Number::Kind::Float;
  } else if (suffix == "h") {
    number.kind = Number::Kind::Half;
  } else if (suffix == "l" || suffix == "lf") {
    number.kind = Number::Kind::Double;
  } else if (!suffix.empty() || text.find_first_of(".eE") == std::string_view::npos) {
    return std::nullopt;
  }
  return number;
}

}  // namespace

std::optional<Number> parseNumber(std::string_view text) {
  if (text.starts_with('\'')) {
    constexpr std::string_view kEscapes = "0abtnvfr";
    const char character = text[text.size() - 2];
    const std::size_t escape = text.size() == 4 ? kEscapes.find(character) : std::string_view::npos;
    return Number{Number::Kind::Int, escape == std::string_view::npos ? static_cast<unsigned char>(character)
                                     : escape == 0                    ? 0
                                                                      : escape + 6};
  }
  if (std::optional<Number> integer = parseInteger(text)) return integer;
  return parseReal(text);
}

}  // namespace shaderlab
