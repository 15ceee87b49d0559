// The state of a parse, and the productions that the parser's files share.
#pragma once

#include <algorithm>
#include <string>
#include <unordered_set>
#include <vector>

#include "compiler/syntax/parse.h"

namespace shaderlab::syntax {

/// Unwinds to the statement or declaration at which parsing resumes.
struct SyntaxError {};

class Parser {
 public:
  Parser(std::span<const Token> tokens, Arena& arena, Reporter& reporter);

  const Token& peek(std::size_t ahead = 0) const {
    return position + ahead < tokens_.size() ? tokens_[position + ahead] : end_;
  }
  bool at(Tok kind) const { return peek().is(kind); }
  const Token& take();
  bool accept(Tok kind);
  void expect(Tok kind);
  /// A name, with any `A::` before it.
  std::string_view takeName(std::string_view what);
  /// The number of tokens in the possibly qualified name that starts `ahead`; 0 for none.
  std::size_t nameLength(std::size_t ahead) const;

  /// Widens a span to the tokens that were taken since the position `start`.
  void widen(Span& span, std::size_t start) const {
    if (start + 1 == position) return;
    const Token &first = tokens_[start], &last = tokens_[position - 1];
    if (first.origin != span.origin || last.origin != span.origin) return widenThroughMacros(span, first, last);
    if (first.address != 0) span.begin = std::min(span.begin, first.address);
    span.end = std::max(span.end, last.span().end);
  }
  /// Those tokens, pointing at the first.
  Span extent(std::size_t start) const {
    Span span = tokens_[start].span();
    widen(span, start);
    return span;
  }

  [[noreturn]] void fail(std::string_view expected);
  /// Skips from the start of a statement or declaration in error to its end, or to a line that may begin the next.
  void recover(std::size_t start, bool isStatement);
  /// Reports a bracket that the program's end leaves open, once.
  void reportOpenEnd(Span span, std::string message);

  /// Counts against `limits::kNesting` while it lives.
  class Nested {
   public:
    explicit Nested(Parser& parser);
    ~Nested() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  /// Counts an `else if` while it lives. A chain of them is no nesting to its author, so it has the limit of a chain
  /// of operators, which it shares with the chains that it stands in.
  class Chained {
   public:
    explicit Chained(Parser& parser);
    ~Chained() { --parser_.chained_; }

   private:
    Parser& parser_;
  };

  Arena& arena;
  Reporter& reporter;
  std::size_t position = 0;
  /// Structs and typedefs so far, unqualified. They tell `(T)-x` from `(a)-x`.
  std::unordered_set<std::string_view> typeNames;
  /// The height of the tallest expression since this was last cleared.
  std::uint16_t tallest = 0;
  /// See `ast::Program`.
  std::vector<std::string_view> lostNames;
  bool isWorthChecking = true;

 private:
  void widenThroughMacros(Span& span, const Token& first, const Token& last) const;
  /// Whether an error here would only repeat an earlier one.
  bool isEcho() const;
  std::size_t endOfStatement(std::size_t start) const;
  std::size_t nextLineStart(std::size_t start, std::size_t end) const;

  std::span<const Token> tokens_;
  Token end_;
  std::size_t depth_ = 0;
  std::size_t chained_ = 0;
  bool hasRecovered_ = false;
  bool hasEnded_ = false;
  std::size_t guessedUntil_ = 0;  ///< The end of a statement inside which parsing resumed, perhaps wrongly.
};

const ast::Expr* parseExpression(Parser& parser);
/// An expression without a comma at its top.
const ast::Expr* parseAssignment(Parser& parser);
/// An expression that stops before `>`, for template arguments.
const ast::Expr* parseSum(Parser& parser);
const ast::Expr* parseInitializer(Parser& parser);
/// After the `(`, up to and including the `)`.
void parseArguments(Parser& parser, std::vector<const ast::Expr*>& arguments);

const ast::Stmt* parseBlock(Parser& parser);

/// Whether the name that starts `ahead` is known to be a type's.
bool atTypeName(const Parser& parser, std::size_t ahead);
bool atModifier(const Parser& parser, std::size_t ahead);
bool atDeclaration(const Parser& parser);
ir::Modifiers parseModifiers(Parser& parser);
ast::TypeName parseType(Parser& parser);
void parseDimensions(Parser& parser, std::vector<const ast::Expr*>& dimensions);
std::span<const ast::Attribute> parseAttributes(Parser& parser);
const ast::Declaration* parseDeclaration(Parser& parser);

}  // namespace shaderlab::syntax
