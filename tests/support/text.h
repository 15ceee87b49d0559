// Text for tests of large input.
#pragma once

#include <string>

namespace shaderlab::test {

inline std::string repeated(const std::string& text, std::size_t count) {
  std::string result;
  for (; count > 0; --count) result += text;
  return result;
}

}  // namespace shaderlab::test
