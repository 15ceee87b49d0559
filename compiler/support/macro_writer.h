// Writes the `#define` lines that configure a template of the stdlib.
#pragma once

#include <string>
#include <string_view>

namespace shaderlab {

/// Every name gets the prefix `SHADERLAB_`.
class MacroWriter {
 public:
  /// `name` may end in a parameter list.
  void define(std::string_view name, std::string_view value) {
    text_.append("#define SHADERLAB_").append(name).append(" ").append(value).append("\n");
  }
  void defineIfAny(std::string_view name, std::string_view value) {
    if (!value.empty()) define(name, value);
  }
  void flag(std::string_view name, bool isSet = true) {
    if (isSet) define(name, "1");
  }

  /// The definitions, then the template.
  std::string include(std::string_view path) const { return text_ + "#include \"" + std::string(path) + "\"\n"; }

 private:
  std::string text_;
};

}  // namespace shaderlab
