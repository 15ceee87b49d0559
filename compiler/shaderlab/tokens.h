// The token source that the parser reads: the generated lexer, with keywords and code blocks recognised.
#pragma once

#include <ShaderLabLexer.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/shaderlab/shader_ir.h"
#include "compiler/shaderlab/vocabulary.h"

namespace shaderlab::sl {

/// A file's bytes as ANTLR's characters, so that a token's indices are offsets and nothing is copied.
class ByteStream final : public antlr4::CharStream {
 public:
  explicit ByteStream(std::string_view text) : text_(text) {}

  void consume() override { ++index_; }
  size_t LA(ssize_t distance) override;
  ssize_t mark() override { return -1; }
  void release(ssize_t) override {}
  size_t index() override { return index_; }
  void seek(size_t index) override { index_ = index; }
  size_t size() override { return text_.size(); }
  std::string getSourceName() const override { return {}; }
  std::string getText(const antlr4::misc::Interval& interval) override;
  std::string toString() const override { return std::string(text_); }

 private:
  std::string_view text_;
  size_t index_ = 0;
};

class Tokens final : public grammar::ShaderLabLexer {
 public:
  Tokens(ByteStream& stream, const SourceFile& file, Diagnostics& diagnostics);
  std::unique_ptr<antlr4::Token> nextToken() override;

  /// The CGINCLUDE blocks met so far.
  std::vector<CodeBlock> includes;
  std::vector<Places::Block> blocks;
  /// An error ended the tokens early, so what the parser then misses is no news.
  bool gaveUp = false;

 private:
  bool finishWord(antlr4::CommonToken& word);
  void skipComment();
  void reportStray(TextRange range);
  void giveUp(TextRange range, std::string message);

  const SourceFile& file_;
  Diagnostics& diagnostics_;
  std::vector<std::size_t> openBlocks_;
  TextRange lastWord_;
  int depth_ = 0;
  int plainDepth_ = -1;  ///< The depth at which the open Properties or Tags began, in which no word is a keyword.
  bool commentsNest_ = true;
  int strays_ = 0;
  int count_ = 0;
};

/// The code between the first and last words of a PROGRAM token.
CodeBlock codeOf(const antlr4::Token& program, std::string_view text);

/// Finds the code blocks by their first and last words alone, for a file whose tokens cannot be trusted.
void findCodeBlocks(std::string_view text, std::vector<CodeBlock>& programs, std::vector<CodeBlock>& includes);

TextRange rangeOf(const antlr4::Token& token);

Diagnostic errorAt(const SourceFile& file, TextRange range, std::string message);

}  // namespace shaderlab::sl
