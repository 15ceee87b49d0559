// What an editor says of the functions and methods that are built in.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace shaderlab::editor {

struct Builtin {
  std::string name;
  std::string_view parameters;  ///< With `, ` between them.
  std::string_view comment;
  bool isMethod = false;
};

std::span<const Builtin> builtins();
/// Null where there is none.
const Builtin* findBuiltin(std::string_view name);

}  // namespace shaderlab::editor
