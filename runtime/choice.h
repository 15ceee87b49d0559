// Unity's rule for choosing from a keyword set, over keywords of any type.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>

namespace shaderlab {

/// See `choose`.
template <class Choices, class IsEnabled>
std::size_t chooseAmong(const Choices& choices, const IsEnabled& isEnabled) {
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const auto& choice = choices[i];
    if (!std::all_of(choice.begin(), choice.end(), [&](const auto& keyword) { return isEnabled(keyword); })) continue;
    if (!best || choice.size() > choices[*best].size()) best = i;
  }
  return best.value_or(0);
}

}  // namespace shaderlab
