// Text for tests of large input.
#pragma once

#include <fmt/core.h>

#include <string>

namespace shaderlab::test {

inline std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  for (; count > 0; --count) result += text;
  return result;
}

/// `pattern` for each number from 1 to `count`, which is `{0}`; `{1}` is the number before.
inline std::string numbered(const std::string& pattern, int count) {
  std::string text;
  for (int i = 1; i <= count; ++i) text += fmt::format(fmt::runtime(pattern), i, i - 1);
  return text;
}

}  // namespace shaderlab::test
