#include "compiler/lint/shader.h"

#include <algorithm>

#include "runtime/ascii.h"

namespace shaderlab::lint {

bool isNearMiss(std::string_view a, std::string_view b) {
  constexpr std::size_t kShortest = 4;
  if (a.size() > b.size()) std::swap(a, b);
  if (a == b || b.size() > a.size() + 1 || b.size() < kShortest) return false;
  const auto endsAlike = [&] { return !a.empty() && lowerCase(a.back()) == lowerCase(b.back()); };
  const auto startsAlike = [&] { return !a.empty() && lowerCase(a.front()) == lowerCase(b.front()); };
  for (; startsAlike(); b.remove_prefix(1)) a.remove_prefix(1);
  const std::size_t rest = a.size();
  for (; endsAlike(); b.remove_suffix(1)) a.remove_suffix(1);
  if (b.size() == 2) return a.size() == 2 && lowerCase(a[0]) == lowerCase(b[1]) && lowerCase(a[1]) == lowerCase(b[0]);
  if (b.size() != 1) return b.empty();
  // A digit, or a capital at the end, numbers a series.
  const bool isAtEnd = a.size() == rest;
  const auto numbers = [&](char c) { return isDigit(c) || (isAtEnd && c != lowerCase(c)); };
  return !numbers(b[0]) || (!a.empty() && (isDigit(a[0]) != isDigit(b[0]) || !numbers(a[0])));
}

void lintShader(const ShaderInput& input, Diagnostics& warnings) {
  findMisspellings(input, warnings);
  findPropertyMistakes(input, warnings);
}

}  // namespace shaderlab::lint
