#include "compiler/syntax/parser.h"

#include <utility>

#include "compiler/source/source_file.h"
#include "compiler/support/limits.h"

namespace shaderlab::syntax {

Parser::Parser(std::span<const Token> tokens, Arena& arena, Reporter& reporter)
    : arena(arena), reporter(reporter), tokens_(tokens), end_(tokens.empty() ? Token{} : tokens.back()) {
  static constexpr Symbol kEnd;
  end_.symbol = &kEnd;
}

const Token& Parser::take() {
  const Token& token = peek();
  position += position < tokens_.size();
  return token;
}

bool Parser::accept(Tok kind) {
  if (!at(kind)) return false;
  ++position;
  return true;
}

void Parser::expect(Tok kind) {
  if (accept(kind)) return;
  if (isEcho()) throw SyntaxError{};
  if (kind == Tok::Semicolon && position > 0 && !at(Tok::Stray)) {
    // The next token is often on the next line, which is not where the fault is.
    const Token& last = tokens_[position - 1];
    const auto length = static_cast<std::uint32_t>(last.origin == 0 ? last.text().size() : 0);
    reporter.error(DiagnosticKind::Syntax, {last.address + length, last.origin}, "expected `;` after `{}`",
                   last.text());
    throw SyntaxError{};
  }
  fail(fmt::format("`{}`", spellingOf(kind)));
}

std::size_t Parser::nameLength(std::size_t ahead) const {
  std::size_t length = peek(ahead).is(Tok::ColonColon) ? 1 : 0;
  if (!peek(ahead + length++).is(Tok::Identifier)) return 0;
  while (peek(ahead + length).is(Tok::ColonColon) && peek(ahead + length + 1).is(Tok::Identifier)) length += 2;
  return length;
}

std::string_view Parser::takeName(std::string_view what) {
  std::size_t length = nameLength(0);
  if (length == 0) fail(what);
  if (length == 1) return take().text();
  std::string name;
  for (; length > 0; --length) name += take().text();
  return arena.text(name);
}

void Parser::widenThroughMacros(Span& span, const Token& first, const Token& last) const {
  const Trail& trail = reporter.trail();
  span = trail.widen(trail.widen(span, first.span()), last.span());
}

void Parser::fail(std::string_view expected) {
  if (isEcho()) throw SyntaxError{};
  if (at(Tok::Stray)) {
    reporter.error(DiagnosticKind::Syntax, peek().span(), "{}", describeStrayCharacter(peek().text()));
  } else if (at(Tok::End)) {
    reportOpenEnd(peek().span(), fmt::format("expected {}, but the program ends", expected));
  } else {
    reporter.error(DiagnosticKind::Syntax, peek().span(), "expected {}, found `{}`", expected, peek().text());
  }
  throw SyntaxError{};
}

void Parser::reportOpenEnd(Span span, std::string message) {
  if (!std::exchange(hasEnded_, true)) reporter.add(Severity::Error, DiagnosticKind::Syntax, span, std::move(message));
  isWorthChecking = false;
}

bool Parser::isEcho() const { return at(Tok::Broken) || position < guessedUntil_ || (hasRecovered_ && at(Tok::Else)); }

std::size_t Parser::endOfStatement(std::size_t start) const {
  int braces = 0;
  int parentheses = 0;  // The head of a `for` has semicolons too.
  for (std::size_t i = start; i < tokens_.size();) {
    if (tokens_[i].is(Tok::RightBrace) && braces == 0 && i > start) return i;
    const Tok kind = tokens_[i++].kind();
    braces += (kind == Tok::LeftBrace) - (kind == Tok::RightBrace);
    parentheses += (kind == Tok::LeftParen) - (kind == Tok::RightParen);
    const bool ends =
        kind == Tok::RightBrace || (kind == Tok::Semicolon && (!tokens_[start].is(Tok::For) || parentheses <= 0));
    if (ends && braces <= 0 && i > position && (i == tokens_.size() || !tokens_[i].is(Tok::Else))) return i;
  }
  return tokens_.size();
}

/// A half-typed line runs into the next, and the error shows a token or two into that. `end` where there is no such
/// line.
std::size_t Parser::nextLineStart(std::size_t start, std::size_t end) const {
  constexpr std::size_t kLookBack = 2;
  for (std::size_t i = start + 1; i < end; ++i) {
    const Token &before = tokens_[i - 1], &token = tokens_[i];
    if (before.is(Tok::LeftBrace)) break;
    if (i + kLookBack >= position && token.isWord() && !token.is(Tok::Else) &&
        reporter.areOnDifferentLines(before.span(), token.span()))
      return i;
  }
  return end;
}

void Parser::recover(std::size_t start, bool isStatement) {
  const std::size_t end = endOfStatement(start);
  // One guess a statement, so that recovery stays linear.
  const std::size_t resumed = start < guessedUntil_ ? end : nextLineStart(start, end);
  bool declaresAnything = !isStatement;
  for (std::size_t i = start; i < resumed; ++i) {
    declaresAnything = declaresAnything || tokens_[i].is(Tok::Broken);
    const bool followsType = i > start && (tokens_[i - 1].is(Tok::Identifier) || tokens_[i - 1].is(Tok::Comma));
    if (tokens_[i].is(Tok::Identifier) && (declaresAnything || followsType)) lostNames.push_back(tokens_[i].text());
  }
  if (resumed < end) {
    const auto rest = tokens_.subspan(resumed, end - resumed);
    guessedUntil_ = resumed + (std::ranges::find(rest, Tok::LeftBrace, &Token::kind) - rest.begin());
  }
  hasRecovered_ = true;
  position = resumed;
}

Parser::Nested::Nested(Parser& parser) : parser_(parser) {
  if (++parser.depth_ > limits::kNesting) {
    parser.reporter.fatal(DiagnosticKind::Limit, parser.peek().span(), "code is nested more than {} deep",
                          limits::kNesting);
  }
}

Parser::Chained::Chained(Parser& parser) : parser_(parser) {
  if (++parser.chained_ > limits::kExpressionHeight) {
    parser.reporter.fatal(DiagnosticKind::Limit, parser.peek().span(), "more than {} `else if` follow each other",
                          limits::kExpressionHeight);
  }
}

}  // namespace shaderlab::syntax
