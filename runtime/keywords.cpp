#include "shaderlab/keywords.h"

#include <algorithm>
#include <optional>

namespace shaderlab {

std::size_t choose(const KeywordSet& set, const std::function<bool(std::string_view)>& isEnabled) {
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < set.choices.size(); ++i) {
    const Keywords& choice = set.choices[i];
    if (!std::all_of(choice.begin(), choice.end(), std::cref(isEnabled))) continue;
    if (!best || choice.size() > set.choices[*best].size()) best = i;
  }
  return best.value_or(0);
}

}  // namespace shaderlab
