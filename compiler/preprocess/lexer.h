// Text to tokens.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "compiler/preprocess/symbols.h"

namespace shaderlab {

struct Lexed {
  std::vector<Token> tokens;
  /// The tokens [begin, end) of each line that starts with `#`, the `#` included.
  struct Line {
    std::uint32_t begin = 0, end = 0;
  };
  std::vector<Line> directiveLines;
  std::uint32_t unclosedComment = 0;  ///< The address of a `/*` that has no end.
};

/// `base` is the address of the text's first byte. Lexing never fails: see `Tok::Stray`.
Lexed lex(std::string_view text, std::uint32_t base, SymbolTable& symbols);

/// The tokens as text, with a space where there was any.
std::string spell(std::span<const Token> tokens);

/// The same with a line for each statement, indented.
std::string layOut(std::span<const Token> tokens);

}  // namespace shaderlab
