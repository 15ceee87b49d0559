#include "compiler/graph/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace shaderlab::graph {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }

std::string construct(Type type, std::span<const float> numbers) {
  std::string code;
  for (const float number : numbers) code += (code.empty() ? "" : ", ") + numeral(number);
  return fmt::format("{}({})", nameOf(type), code);
}

std::string gradientLiteral(const Gradient& gradient) {
  constexpr std::size_t kKeys = 8;
  std::string code = fmt::format("NewGradient({}, {}, {}", gradient.mode, std::min(gradient.colors.size(), kKeys),
                                 std::min(gradient.alphas.size(), kKeys));
  for (std::size_t i = 0; i < kKeys; ++i)
    code += ", " + (i < gradient.colors.size() ? construct(Type::Vector4, gradient.colors[i]) : "0");
  for (std::size_t i = 0; i < kKeys; ++i)
    code += ", " + (i < gradient.alphas.size() ? construct(Type::Vector2, gradient.alphas[i]) : "0");
  return code + ')';
}

}  // namespace

std::string_view nameOf(Type type) {
  constexpr std::string_view kNames[] = {"bool",
                                         "float",
                                         "float2",
                                         "float3",
                                         "float4",
                                         "float2x2",
                                         "float3x3",
                                         "float4x4",
                                         "UnityTexture2D",
                                         "UnityTexture2DArray",
                                         "UnityTexture3D",
                                         "UnityTextureCube",
                                         "UnitySamplerState",
                                         "Gradient"};
  return type < Type::Unknown ? kNames[static_cast<std::size_t>(type)] : "unknown";
}

std::string_view bareNameOf(Type type) {
  return isTexture(type) || type == Type::Sampler ? nameOf(type).substr(std::string_view("Unity").size())
                                                  : nameOf(type);
}

std::string numeral(float number) {
  std::string digits = fmt::format("{}", std::isnan(number) ? 0.0F : number);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string literal(const Value& value) {
  const Type type = value.type;
  if (type == Type::Gradient) return gradientLiteral(value.gradient);
  if (type == Type::Boolean) return value.numbers[0] != 0 ? "true" : "false";
  if (type == Type::Vector1) return numeral(value.numbers[0]);
  const std::ptrdiff_t width = widthOf(type);
  std::vector<float> numbers;
  for (std::ptrdiff_t row = 0; row < (isMatrix(type) ? width : 1); ++row)
    numbers.insert(numbers.end(), value.numbers.begin() + 4 * row, value.numbers.begin() + 4 * row + width);
  const std::string code = construct(type, numbers);
  return value.isSrgb ? fmt::format("SG_FromSrgb({})", code) : code;
}

std::optional<std::string> convert(const Operand& operand, Type type) {
  const auto& [code, from] = operand;
  if (from == type) return code;
  if (isMatrix(from) && isMatrix(type) && type < from) return fmt::format("(({}){})", nameOf(type), code);
  if (!isVector(from) || !isVector(type)) return std::nullopt;
  if (from == Type::Boolean) return convert({fmt::format("float({})", code), Type::Vector1}, type);
  if (type == Type::Boolean) return fmt::format("bool({}{})", code, from == Type::Vector1 ? "" : ".x");
  const auto width = static_cast<std::size_t>(widthOf(type));
  if (from == Type::Vector1) return beforeDot(code) + '.' + std::string(width, 'x');
  if (type < from) return code + '.' + std::string("xyzw", width);
  return fmt::format("{}({}{}{})", nameOf(type), code, from == Type::Vector2 ? ", 0.0" : "",
                     type == Type::Vector4 ? ", 1.0" : "");
}

std::string beforeDot(const std::string& code) { return isDigit(code[0]) || code[0] == '-' ? '(' + code + ')' : code; }

bool isNamePart(char c) { return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

bool isName(std::string_view text) {
  return !text.empty() && !isDigit(text[0]) && std::ranges::all_of(text, isNamePart);
}

std::string joinWords(std::string_view label) {
  constexpr std::size_t kLongest = 64;
  std::string name;
  bool startsWord = true;
  for (const char c : label.substr(0, kLongest)) {
    const bool isKept = isNamePart(c) && c != '_';
    if (isKept) name += startsWord && c >= 'a' ? static_cast<char>(c - 'a' + 'A') : c;
    startsWord = !isKept;
  }
  return name;
}

std::string plainText(std::string_view label) {
  std::string text(label);
  std::ranges::replace(text, '"', '\'');
  std::ranges::replace(text, '\\', '/');
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
  return text;
}

}  // namespace shaderlab::graph
