// How a writer spells an intrinsic.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "compiler/ir/intrinsic.h"
#include "compiler/targets/features.h"

namespace shaderlab {

struct IntrinsicForm {
  ir::Intrinsic id;
  /// Its holes are {0}... for the arguments, {T} for their type, {R} for the result's, and any of the writer's own.
  std::string_view text;
  Feature feature = Feature::None;

  bool repeatsArguments() const {
    return text.find("{0}") != text.rfind("{0}") || text.find("{1}") != text.rfind("{1}");
  }

  /// Appends the text, and calls `fill(hole, standsAlone)` for each hole. What stands alone needs no parentheses.
  template <class Fill>
  void expand(bool standsAlone, std::string& out, Fill fill) const {
    std::string_view rest = standsAlone && text.starts_with('(') ? text.substr(1, text.size() - 2) : text;
    for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos; rest.remove_prefix(open + 3)) {
      const std::string_view before = rest.substr(0, open), after = rest.substr(open + 3);
      out += before;
      fill(rest[open + 1],
           (before.ends_with('(') || before.ends_with(", ")) && (after.starts_with(')') || after.starts_with(',')));
    }
    out += rest;
  }
};

/// The text is empty for an intrinsic that is not listed, which the type checker or a pass rewrites.
constexpr auto byIntrinsic(std::span<const IntrinsicForm> forms) {
  std::array<IntrinsicForm, static_cast<std::size_t>(ir::Intrinsic::StreamAppend) + 1> all = {};
  for (const IntrinsicForm& form : forms) all[static_cast<std::size_t>(form.id)] = form;
  return all;
}

}  // namespace shaderlab
