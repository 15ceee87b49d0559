// Unity's `multi_compile_*` shortcuts.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "shaderlab/keywords.h"

namespace shaderlab {

/// The sets of `multi_compile_<name>`, less what filters such as `nolightmap` remove. None for an unknown name.
std::vector<KeywordSet> expandShortcut(std::string_view name, std::span<const std::string> filters);

/// What may follow `multi_compile_`, with repeats.
std::vector<std::string> shortcutNames();

/// Removes the choices that have any of the keywords. A set that loses all is left with the empty choice.
void removeChoicesWith(KeywordSet& set, std::span<const std::string> keywords);

bool contains(std::span<const std::string> words, std::string_view word);

}  // namespace shaderlab
