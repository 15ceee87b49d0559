#include "compiler/fixed_function/values.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::fixed_function {

std::string Values::number(const StateValue& value) {
  if (value.property.empty()) return fmt::format("float({})", value.number);
  return fmt::format("((float){})", numbers(value.property, PropertyType::Float));
}

std::string Values::color(const sl::ColorValue& value) {
  if (!value.property.empty()) return fmt::format("((float4){})", numbers(value.property, PropertyType::Color));
  const auto& [red, green, blue, alpha] = value.components;
  return fmt::format("float4({}, {}, {}, {})", number(red), number(green), number(blue), number(alpha));
}

const std::string& Values::uniform(std::string_view type, const std::string& name) {
  return uniforms_.try_emplace(name, type).first->first;
}

PropertyType Values::typeOf(std::string_view name, PropertyType otherwise) const {
  const auto property = std::ranges::find(properties_, name, &Property::name);
  return property == properties_.end() ? otherwise : property->type;
}

std::string Values::declarations() const {
  std::string text;
  for (const auto& [name, type] : uniforms_) {
    // Every program has these already.
    if (name != "_Time" && name != "_SinTime" && name != "_CosTime") text += fmt::format(" {} {};", type, name);
  }
  return text;
}

const std::string& Values::numbers(const std::string& name, PropertyType wanted) {
  const PropertyType type = typeOf(name, wanted);
  return uniform(type == PropertyType::Color || type == PropertyType::Vector ? "float4" : "float", name);
}

}  // namespace shaderlab::fixed_function
