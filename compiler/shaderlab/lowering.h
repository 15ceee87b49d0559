// From the parse tree to the shader IR. Pieces of the tree that have syntax errors are passed over.
#pragma once

#include <ShaderLabParser.h>

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "compiler/shaderlab/shader_ir.h"
#include "compiler/shaderlab/tokens.h"

namespace shaderlab::sl {

using Syntax = grammar::ShaderLabParser;

/// Any piece of the tree, as its first token.
struct Token {
  Token(antlr4::Token* token) : token(token) {}
  Token(antlr4::tree::TerminalNode* node) : token(node->getSymbol()) {}
  Token(antlr4::ParserRuleContext* rule) : token(rule->getStart()) {}

  std::size_t type() const { return token->getType(); }
  std::uint32_t offset() const { return static_cast<std::uint32_t>(token->getStartIndex()); }
  TextRange range() const { return rangeOf(*token); }

  antlr4::Token* token;
};

/// Reads tokens as values. One that is wrong is reported, and reads as a harmless value.
class Reader {
 public:
  Reader(const SourceFile& file, Diagnostics& diagnostics) : file(file), diagnostics_(diagnostics) {}

  std::string_view text(Token token) const;
  /// What a string or brackets hold, or a bare word.
  std::string contents(Token token) const;
  /// Where that is.
  TextRange inside(Token token) const;
  double number(Token token);
  StateValue value(Token token, StateType type = StateType::Number);
  /// The index of the word among `words`, in any case. `what` completes "is not".
  std::optional<std::size_t> oneOf(Token token, std::span<const std::string_view> words, std::string_view what);

  void report(Token token, std::string message, Severity severity = Severity::Error);

  /// Whether a piece of the tree has no syntax error, outside the blocks and properties that it holds.
  bool canRead(antlr4::tree::ParseTree* tree) const;

  const SourceFile& file;
  Places places;
  bool isSalvaging = false;  ///< There were syntax errors, so further reports could not be trusted.

 private:
  Diagnostics& diagnostics_;
  int reports_ = 0;
};

/// What texture properties ask of the fixed-function stages that use them.
using TexGens = std::map<std::string, TexGen>;

Shader lowerShader(Reader& reader, Syntax::ShaderContext* syntax);
void lowerProperties(Reader& reader, Syntax::StructureContext* syntax, std::vector<Property>& properties,
                     TexGens& texGens);
void lowerRenderState(Reader& reader, Syntax::RenderStateContext* syntax, RenderState& state);
void lowerFixedFunction(Reader& reader, Syntax::FixedFunctionContext* syntax, FixedFunction& fixed);

}  // namespace shaderlab::sl
