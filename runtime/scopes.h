// Where a draw's values come from, and how each is written into a block.
#pragma once

#include <algorithm>
#include <span>

#include "shaderlab/context.h"
#include "shaderlab/loaded_shader.h"

namespace shaderlab {

/// An object's values come first, then the material's, then the globals.
struct Scopes {
  std::span<const Object> objects;
  const Values& material;
  const Values& globals;

  /// Null where nothing has set the name.
  const Values* owner(Name name, std::size_t object = 0) const;
  Values::Numbers numbers(Name name, std::size_t object = 0) const;
  Texture texture(Name name) const;

  /// Writes a uniform's value into a block that is zero there.
  void write(const LoadedUniform& loaded, char* block) const;
};

double numberAt(const Values::Numbers& numbers, std::size_t index);

/// Calls `visit` with each word of one element that both sides have: its index in the element, and its byte offset
/// from the uniform.
template <class Visit>
void forEachSharedWord(const Uniform& uniform, const Values::Numbers& numbers, Visit visit) {
  const std::uint32_t rows = std::min(uniform.rows, numbers.width), columns = numbers.width == 16 ? uniform.columns : 1;
  for (std::uint32_t column = 0; column < columns; ++column) {
    for (std::uint32_t row = 0; row < rows; ++row) visit(column * 4 + row, column * 16 + row * 4);
  }
}

}  // namespace shaderlab
