// Tokens of Cg/HLSL. Spellings are interned, so that comparing or looking up a name reads no text.
#pragma once

#include <cstdint>
#include <string_view>

#include "compiler/source/span.h"

namespace shaderlab {

enum class Tok : std::uint8_t {
  End,
  Stray,      ///< A character that is no token. It is an error only if it reaches the parser.
  Postponed,  ///< Stands for the text between two braces, until `Preprocessor::expandBody`. Its origin says which.
  Broken,     ///< Stands for a macro's call whose error has been reported. Its arguments follow.
  Number,
  String,
#define SHADERLAB_PUNCTUATOR(name, spelling) name,
#define SHADERLAB_KEYWORD(name, spelling)
#include "compiler/preprocess/tokens.def"
  Identifier,
#define SHADERLAB_PUNCTUATOR(name, spelling)
#define SHADERLAB_KEYWORD(name, spelling) name,
#include "compiler/preprocess/tokens.def"
};

struct Symbol {
  std::string_view text;
  std::uint32_t id = 0;  ///< Dense, within one `SymbolTable`.
  Tok kind = Tok::End;
  const Symbol* unquoted = nullptr;  ///< For a string: its content as a name.
};

struct Token {
  const Symbol* symbol = nullptr;
  std::uint32_t address = 0;
  std::uint32_t origin : 28 = 0;
  std::uint32_t afterSpace : 1 = 0;
  std::uint32_t painted : 1 = 0;     ///< Named a macro inside that macro's expansion, so never expands.
  std::uint32_t offKeyword : 1 = 0;  ///< Names a shader keyword that this variant lacks.
  std::uint32_t rowMajor : 1 = 0;    ///< Stands under `#pragma pack_matrix(row_major)`.

  Tok kind() const { return symbol->kind; }
  bool is(Tok other) const { return symbol->kind == other; }
  /// An identifier or a keyword: the preprocessor knows no difference.
  bool isWord() const { return symbol->kind >= Tok::Identifier; }
  std::string_view text() const { return symbol->text; }
  Span span() const { return {address, origin, address, address + static_cast<std::uint32_t>(text().size())}; }
};

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool startsWord(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
constexpr bool continuesWord(char c) { return startsWord(c) || isDigit(c); }

/// How tightly a binary operator binds, from 1 for `||`; 0 for other tokens.
constexpr int precedenceOf(Tok kind) {
  switch (kind) {
    case Tok::OrOr: return 1;
    case Tok::AndAnd: return 2;
    case Tok::Or: return 3;
    case Tok::Xor: return 4;
    case Tok::And: return 5;
    case Tok::Equal:
    case Tok::NotEqual: return 6;
    case Tok::Less:
    case Tok::Greater:
    case Tok::LessEqual:
    case Tok::GreaterEqual: return 7;
    case Tok::ShiftLeft:
    case Tok::ShiftRight: return 8;
    case Tok::Plus:
    case Tok::Minus: return 9;
    case Tok::Star:
    case Tok::Slash:
    case Tok::Percent: return 10;
    default: return 0;
  }
}

/// Empty for the kinds that have many.
std::string_view spellingOf(Tok kind);

}  // namespace shaderlab
