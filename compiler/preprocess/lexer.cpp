#include "compiler/preprocess/lexer.h"

#include <algorithm>

#include "compiler/support/limits.h"

namespace shaderlab {
namespace {

struct Punctuator {
  std::string_view spelling;
  Tok kind;
};

constexpr Punctuator kPunctuators[] = {
#define SHADERLAB_PUNCTUATOR(name, spelling) {spelling, Tok::name},
#define SHADERLAB_KEYWORD(name, spelling)
#include "compiler/preprocess/tokens.def"
};

/// For each first character, the punctuators that start with it, longest first, ended by an empty one.
constexpr auto kPunctuatorsByStart = [] {
  std::array<std::array<Punctuator, 5>, 128> table = {};
  for (auto& row : table) row.fill({"", Tok::End});
  for (const Punctuator& punctuator : kPunctuators) {
    auto& row = table[punctuator.spelling[0]];
    *std::find_if(row.begin(), row.end(), [](const Punctuator& p) { return p.spelling.empty(); }) = punctuator;
  }
  return table;
}();

constexpr auto kContinuesWord = [] {
  std::array<bool, 256> table = {};
  for (char c = 0; c < 127; ++c) table[c] = continuesWord(c);
  return table;
}();

bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

class Lexer {
 public:
  Lexer(std::string_view text, std::uint32_t base, SymbolTable& symbols)
      : text_(text), base_(base), symbols_(symbols), writer_(symbols) {}

  Lexed run() {
    result_.tokens.reserve(text_.size() / 5);
    while (true) {
      const std::size_t before = at_;
      skipSpace();
      if (at_ >= text_.size()) break;
      Token token{.address = base_ + static_cast<std::uint32_t>(at_), .afterSpace = at_ != before};
      token.symbol = next();
      if (atLineStart_ && token.is(Tok::Pound)) {
        result_.directiveLines.push_back({count(), count()});
        inDirective_ = true;
      }
      atLineStart_ = false;
      result_.tokens.push_back(token);
    }
    endLine();
    return std::move(result_);
  }

 private:
  char peek(std::size_t ahead = 0) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }
  std::uint32_t count() const { return static_cast<std::uint32_t>(result_.tokens.size()); }

  template <class Holds>
  void skipWhile(Holds holds) {
    at_ = std::find_if_not(text_.begin() + at_, text_.end(), holds) - text_.begin();
  }
  void skipWord() {
    skipWhile([](char c) { return kContinuesWord[static_cast<unsigned char>(c)]; });
  }

  void endLine() {
    if (inDirective_) result_.directiveLines.back().end = count();
    inDirective_ = false;
    atLineStart_ = true;
  }

  /// Steps over a backslash that ends its line. Editors leave spaces after it unseen.
  bool skipSplice() {
    std::size_t length = 1;
    while (peek(length) == ' ' || peek(length) == '\t') ++length;
    if (!isLineEnd(peek(length))) return false;
    at_ += length + (peek(length) == '\r' && peek(length + 1) == '\n' ? 2 : 1);
    return true;
  }

  void skipLineComment() {
    while (true) {
      skipWhile([](char c) { return c != '\\' && !isLineEnd(c); });
      if (peek() != '\\') return;
      // After a byte that was not UTF-8, a backslash is the second half of a GBK or Shift-JIS character.
      if (text_.substr(0, at_).ends_with("\xEF\xBF\xBD") || !skipSplice()) ++at_;
    }
  }

  void skipSpace() {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == ' ' || c == '\t' || c == '\f' || c == '\v') {
        ++at_;
        skipWhile([](char next) { return next == ' '; });
      } else if (isLineEnd(c)) {
        ++at_;
        endLine();
      } else if (c == '/' && peek(1) == '/') {
        skipLineComment();
      } else if (c == '/' && peek(1) == '*') {
        const std::size_t end = text_.find("*/", at_ + 2);
        if (end == std::string_view::npos) result_.unclosedComment = base_ + static_cast<std::uint32_t>(at_);
        at_ = end == std::string_view::npos ? text_.size() : end + 2;
      } else if (c == '\xEF' && text_.substr(at_).starts_with("\xEF\xBB\xBF")) {
        at_ += 3;  // Joining files leaves byte-order marks in the middle.
      } else if (c != '\\' || !skipSplice()) {
        return;
      }
    }
  }

  /// A number ends before a swizzle: `1.xxx` is `1` `.` `xxx`, and `1.f` is one token.
  void skipNumber() {
    const bool hexadecimal = peek() == '0' && (peek(1) == 'x' || peek(1) == 'X');
    if (!hexadecimal) {
      while (isDigit(peek())) ++at_;
      if (peek() == '.' && peek(1) != 'x' && peek(1) != 'r') {
        ++at_;
        while (isDigit(peek())) ++at_;
        if (text_.substr(at_).starts_with("#INF")) ++at_;
      }
      if ((peek() == 'e' || peek() == 'E') && (peek(1) == '+' || peek(1) == '-') && isDigit(peek(2))) at_ += 2;
    }
    skipWord();
  }

  bool skipString() {
    std::size_t length = 1;
    while (at_ + length < text_.size() && peek(length) != '"' && !isLineEnd(peek(length))) ++length;
    if (peek(length) != '"') return false;
    at_ += length + 1;
    return true;
  }

  const Symbol* next() {
    const std::size_t start = at_;
    const auto spelt = [&](Tok kind) { return writer_.intern(text_.substr(start, at_ - start), kind); };
    const char c = text_[at_];
    if (startsWord(c)) {
      skipWord();
      return spelt(at_ - start <= limits::kNameBytes ? Tok::Identifier : Tok::Stray);
    }
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
      skipNumber();
      return spelt(Tok::Number);
    }
    if (c == '"' && skipString()) return spelt(Tok::String);
    if (const std::size_t length = peek(1) == '\\' ? 4 : 3;
        c == '\'' && peek(length - 1) == '\'' && !isLineEnd(peek(length - 2))) {
      at_ += length;
      return spelt(Tok::Number);
    }
    if (static_cast<unsigned char>(c) < kPunctuatorsByStart.size()) {
      for (const Punctuator& punctuator : kPunctuatorsByStart[c]) {
        if (punctuator.spelling.empty()) break;
        if (!text_.substr(at_).starts_with(punctuator.spelling)) continue;
        at_ += punctuator.spelling.size();
        return symbols_.fixed(punctuator.kind);
      }
    }
    ++at_;
    while ((peek() & 0xC0) == 0x80) ++at_;
    return spelt(Tok::Stray);
  }

  std::string_view text_;
  std::uint32_t base_;
  SymbolTable& symbols_;
  SymbolTable::Writer writer_;
  std::size_t at_ = 0;
  bool atLineStart_ = true;
  bool inDirective_ = false;
  Lexed result_;
};

}  // namespace

Lexed lex(std::string_view text, std::uint32_t base, SymbolTable& symbols) { return Lexer(text, base, symbols).run(); }

std::string spell(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    if (token.afterSpace && !text.empty()) text += ' ';
    text += token.text();
  }
  return text;
}

std::string layOut(std::span<const Token> tokens) {
  std::string text;
  int braces = 0;
  int parentheses = 0;
  for (std::size_t begin = 0, i = 0; i < tokens.size(); ++i) {
    const Tok kind = tokens[i].kind();
    parentheses += (kind == Tok::LeftParen) - (kind == Tok::RightParen);
    braces -= kind == Tok::RightBrace;
    const bool closes = kind == Tok::RightBrace && (i + 1 == tokens.size() || !tokens[i + 1].is(Tok::Semicolon));
    if (!closes && kind != Tok::LeftBrace && (kind != Tok::Semicolon || parentheses > 0)) continue;
    text.append(std::clamp(braces, 0, 16) * 2, ' ').append(spell(tokens.subspan(begin, i + 1 - begin))).append("\n");
    braces += kind == Tok::LeftBrace;
    begin = i + 1;
  }
  return text;
}

}  // namespace shaderlab
