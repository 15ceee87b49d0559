#include "compiler/graph/pattern.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "compiler/graph/spelling.h"

namespace shaderlab::graph {
namespace {

/// The first `mark` that is not inside braces; else the text's size.
std::size_t findOutsideBraces(std::string_view text, char mark) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (depth == 0 && text[i] == mark) return i;
    depth += static_cast<int>(text[i] == '{') - static_cast<int>(text[i] == '}');
  }
  return text.size();
}

std::optional<std::string> firstOf(std::string_view names, const Lookup& lookup) {
  while (!names.empty()) {
    const std::string_view name = take(names, '|');
    if (name.find_first_of("0123456789-(") == 0) return std::string(name);
    if (std::optional<std::string> value = lookup(name)) return value;
  }
  return std::nullopt;
}

std::string substitute(std::string_view inside, const Lookup& lookup) {
  const std::size_t colon = inside.find(':');
  const std::string_view names = inside.substr(0, colon), name = names.substr(0, names.find('|'));
  const std::optional<std::string> value = firstOf(names, lookup);
  if (colon == std::string_view::npos) {
    if (!value) throw PatternError{fmt::format("it has no slot or setting `{}`", name)};
    return *value;
  }
  int index = value ? -1 : 0;
  if (value) std::from_chars(value->data(), value->data() + value->size(), index);
  for (std::string_view choices = inside.substr(colon + 1); index >= 0; --index) {
    const std::size_t end = findOutsideBraces(choices, ';');
    if (index == 0) return expand(choices.substr(0, end), lookup);
    if (end == choices.size()) break;
    choices.remove_prefix(end + 1);
  }
  throw PatternError{fmt::format("its setting `{}` has the unknown value {}", name, value.value_or(""))};
}

}  // namespace

std::string_view take(std::string_view& text, char separator) {
  std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  taken.remove_prefix(std::min(taken.find_first_not_of(' '), taken.size()));
  return taken.substr(0, taken.find_last_not_of(" \r") + 1);
}

std::string expand(std::string_view pattern, const Lookup& lookup) {
  std::string text;
  for (std::size_t dollar = 0; (dollar = pattern.find('$')) != std::string_view::npos;) {
    text += pattern.substr(0, dollar);
    pattern.remove_prefix(dollar + 1);
    const bool isBraced = pattern.starts_with('{');
    if (isBraced) pattern.remove_prefix(1);
    const std::size_t end =
        isBraced ? findOutsideBraces(pattern, '}')
                 : static_cast<std::size_t>(std::ranges::find_if_not(pattern, isNamePart) - pattern.begin());
    const std::string value = substitute(pattern.substr(0, end), lookup);
    pattern.remove_prefix(std::min(end + static_cast<std::size_t>(isBraced), pattern.size()));
    const bool isNegatedTwice = text.ends_with('-') && value.starts_with('-');
    text += isNegatedTwice ? '(' + value + ')' : pattern.starts_with('.') ? beforeDot(value) : value;
  }
  return text += pattern;
}

bool holds(std::string_view conditions, const Lookup& lookup) {
  while (!conditions.empty()) {
    std::string_view values = take(conditions, ' ');
    if (values.empty()) continue;
    std::string_view name = take(values, '=');
    const bool isNegated = name.ends_with('!');
    if (isNegated) name.remove_suffix(1);
    const std::string actual = firstOf(expand(name, lookup), lookup).value_or("0");
    bool isAmong = false;
    while (!values.empty() && !isAmong) isAmong = expand(take(values, ','), lookup) == actual;
    if (isAmong == isNegated) return false;
  }
  return true;
}

}  // namespace shaderlab::graph
