#include "shaderlab/keywords.h"

#include "runtime/choice.h"

namespace shaderlab {

std::size_t choose(const KeywordSet& set, const std::function<bool(std::string_view)>& isEnabled) {
  return chooseAmong(set.choices, isEnabled);
}

}  // namespace shaderlab
