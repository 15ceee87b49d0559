// Names written in code, each looked up once.
#pragma once

#include "shaderlab/values.h"

namespace shaderlab {

template <std::size_t N>
struct NameLiteral {
  constexpr NameLiteral(const char (&literal)[N]) {
    for (std::size_t i = 0; i < N; ++i) text[i] = literal[i];
  }
  char text[N] = {};
};

/// `"_Time"_name`.
template <NameLiteral kLiteral>
Name operator""_name() {
  static const Name kName(static_cast<const char*>(kLiteral.text));
  return kName;
}

}  // namespace shaderlab
