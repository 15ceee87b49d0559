// Authors' names as identifiers that the targets accept.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "compiler/support/unique_names.h"
#include "shaderlab/target.h"

namespace shaderlab::glsl {

/// The name, with a trailing `_` if the target reserves it; without a target, if any does. Spellings that no
/// target can have, such as `gl_x` and `a__b`, are mended too.
std::string identifierFor(std::string_view name, std::optional<Target> target = std::nullopt);

class Namer : public UniqueNames {
 public:
  using UniqueNames::UniqueNames;
  std::string claim(std::string_view name, std::optional<Target> target = std::nullopt) {
    return take(identifierFor(name, target));
  }
  /// For a function, a struct or a constant, which must also differ from what targets declare.
  std::string claimGlobal(std::string_view name, bool isStruct = false);
};

}  // namespace shaderlab::glsl
