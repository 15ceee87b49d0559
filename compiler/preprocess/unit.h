// A header or code block, tokenised once and split at its directives, so that each variant only replays it.
#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "compiler/preprocess/symbols.h"
#include "compiler/source/sources.h"

namespace shaderlab {

struct Macro {
  enum class Kind : std::uint8_t { Object, Function, Line, File };
  const Symbol* name = nullptr;
  Kind kind = Kind::Object;
  bool variadic = false;  ///< The last parameter is `__VA_ARGS__`.
  std::vector<const Symbol*> parameters;
  std::span<const Token> body;
};

enum class Directive : std::uint8_t {
  Text,
  Body,  ///< See `markBodies`.
  Define,
  Undef,
  If,
  Ifdef,
  Ifndef,
  Elif,
  Else,
  Endif,
  Include,
  IncludeWithPragmas,
  Pragma,
  Error,
  Warning,
  Ignored,
  Malformed,  ///< An error only where it is reached.
};

constexpr bool opensConditional(Directive kind) { return kind >= Directive::If && kind <= Directive::Ifndef; }
constexpr bool endsBranch(Directive kind) { return kind >= Directive::Elif && kind <= Directive::Endif; }

/// A directive, or the text between two.
struct Item {
  Directive directive = Directive::Text;
  Address address = 0;
  std::span<const Token> tokens;  ///< After the directive's name.
  std::uint32_t next = 0;         ///< The item that ends a conditional's branch, or follows a body.
  const Macro* macro = nullptr;
  std::string_view problem;  ///< For `Malformed`.
};

struct Unit {
  const PlacedFile* file = nullptr;
  std::vector<Token> tokens;
  std::deque<Macro> macros;
  std::vector<Item> items;
  /// Set where its conditionals or comments are not closed. Its items are mended, but only an editor would run them.
  std::string_view problem;
  Address problemAddress = 0;
};

/// What may follow a `#`.
std::vector<std::string_view> directiveNames();

std::unique_ptr<const Unit> makeUnit(const PlacedFile& file, TextRange range, SymbolTable& symbols);

}  // namespace shaderlab
