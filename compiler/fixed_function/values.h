// The values in fixed-function commands as expressions, and the uniforms that those read.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "compiler/shaderlab/fixed_function.h"
#include "shaderlab/property.h"

namespace shaderlab::fixed_function {

class Values {
 public:
  explicit Values(std::span<const Property> properties) : properties_(properties) {}

  /// A `float`, and a `float4`.
  std::string number(const StateValue& value);
  std::string color(const sl::ColorValue& value);
  /// Declares a uniform, unless it is declared already, and returns its name.
  const std::string& uniform(std::string_view type, const std::string& name);

  /// The type of the property of that name; `otherwise` for a global.
  PropertyType typeOf(std::string_view name, PropertyType otherwise) const;
  std::string declarations() const;

 private:
  /// A uniform with the property's own type, whatever the command wants of it.
  const std::string& numbers(const std::string& name, PropertyType wanted);

  std::span<const Property> properties_;
  std::map<std::string, std::string_view> uniforms_;
};

}  // namespace shaderlab::fixed_function
