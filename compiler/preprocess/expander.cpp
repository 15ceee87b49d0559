#include "compiler/preprocess/expander.h"

#include <algorithm>
#include <optional>

#include "compiler/preprocess/lexer.h"
#include "compiler/support/limits.h"

namespace shaderlab {
namespace {

constexpr auto kKind = DiagnosticKind::Preprocessor;

/// The arguments of one macro call, end to end.
struct Arguments {
  std::vector<Token> tokens;
  std::vector<std::size_t> ends;
  Span close;  ///< Of the `)`.

  std::size_t size() const { return ends.size(); }
  std::span<const Token> operator[](std::size_t i) const {
    return std::span(tokens).first(ends[i]).subspan(i > 0 ? ends[i - 1] : 0);
  }
};

class Expander {
 public:
  Expander(ExpansionContext& context, std::span<const Token> input, const Expander* parent, bool inDirective)
      : context_(context), parent_(parent), depth_(parent ? parent->depth() : 0), inDirective_(inDirective) {
    frames_.reserve(4);
    frames_.push_back({input});
  }

  void run(const TextSource* source, std::vector<Token>& output) {
    source_ = source;
    while (peek() != nullptr) {
      copyPlainTokens(output);
      if (frames_.back().rest.empty()) continue;
      Token token = take();
      if (inDirective_ && token.symbol == context_.symbols.defined()) {
        output.push_back(readDefined(token));
      } else if (!expand(token)) {
        output.push_back(token);
      }
    }
  }

 private:
  /// Input, or the result of one expansion. A macro is not expanded while it has a frame.
  struct Frame {
    std::span<const Token> rest;
    const Macro* macro = nullptr;
    std::vector<Token> storage;
  };

  std::size_t depth() const { return depth_ + frames_.size(); }

  const Token* peek() {
    while (frames_.back().rest.empty()) {
      if (frames_.size() > 1) {
        frames_.pop_back();
      } else if (source_ == nullptr || (frames_.back().rest = (*source_)()).empty()) {
        return nullptr;
      }
    }
    return frames_.back().rest.data();
  }

  Token take() {
    std::span<const Token>& rest = frames_.back().rest;
    const Token token = rest.front();
    rest = rest.subspan(1);
    return token;
  }

  /// The hot loop: most tokens name no macro.
  void copyPlainTokens(std::vector<Token>& output) {
    std::span<const Token>& rest = frames_.back().rest;
    const auto end = std::find_if(rest.begin(), rest.end(), [&](const Token& token) {
      return context_.macros.wasEverSet(token.symbol) || token.symbol == context_.symbols.defined();
    });
    if (end != rest.begin()) output.insert(output.end(), rest.begin(), end);
    rest = {end, rest.end()};
  }

  bool isActive(const Macro* macro) const {
    return std::any_of(frames_.begin(), frames_.end(), [&](const Frame& frame) { return frame.macro == macro; }) ||
           (parent_ != nullptr && parent_->isActive(macro));
  }

  Token respelt(Token token, std::string_view text, Tok kind) {
    token.symbol = context_.symbols.intern(text, kind);
    return token;
  }

  Token readDefined(Token defined) {
    const auto accept = [&](Tok kind) { return peek() != nullptr && peek()->is(kind) && take().symbol != nullptr; };
    const bool parenthesised = accept(Tok::LeftParen);
    if (peek() == nullptr || !peek()->isWord()) {
      context_.reporter.fatal(kKind, defined.span(), "expected a macro's name after `defined`");
    }
    const bool isDefined = context_.macros.look(take().symbol).macro != nullptr;
    if (parenthesised && !accept(Tok::RightParen)) {
      context_.reporter.fatal(kKind, defined.span(), "expected `)` after the name in `defined(`");
    }
    defined.symbol = context_.symbols.truth(isDefined);
    return defined;
  }

  /// Starts the expansion of `name`, if it is a macro call.
  bool expand(Token& name) {
    const MacroTable::Entry entry = context_.macros.look(name.symbol);
    const Macro* macro = entry.macro;
    name.offKeyword = entry.isKeyword && macro == nullptr;
    if (macro == nullptr || name.painted) return false;
    if (isActive(macro)) {
      name.painted = true;
      return false;
    }
    if (macro->kind == Macro::Kind::Line || macro->kind == Macro::Kind::File) {
      name = placeOf(name, macro->kind);
      return false;
    }
    Arguments arguments;
    if (macro->kind == Macro::Kind::Function) {
      if (peek() == nullptr || !peek()->is(Tok::LeftParen)) return false;
      if (!readArguments(name, *macro, arguments)) return true;
    }
    if (depth() > limits::kMacroDepth) {
      context_.reporter.fatal(DiagnosticKind::Limit, name.span(), "macros are nested more than {} deep",
                              limits::kMacroDepth);
    }
    if (macro->body.empty()) return true;
    std::vector<Token> result = substitute(name, *macro, arguments);
    context_.spend(result.size() + macro->body.size(), name.span());
    frames_.push_back({result, macro, std::move(result)});
    return true;
  }

  Token placeOf(const Token& name, Macro::Kind kind) {
    const Span span = context_.trail.outermost(name.span());
    const Location location = context_.sources.locate(span.address);
    context_.spend(SourceFile::kMarkBytes / 16, span);
    if (kind == Macro::Kind::Line) return respelt(name, std::to_string(location.line), Tok::Number);
    return respelt(name, '"' + location.file + '"', Tok::String);
  }

  /// Reports a call that is wrong. Its arguments are read again as text, for without a `)` they are the rest of the
  /// unit.
  void refuse(const Token& name, const Arguments& arguments, std::string message) {
    context_.reporter.add(Severity::Error, kKind, name.span(), std::move(message));
    if (inDirective_) throw Abandoned{};
    std::vector<Token> tokens = {{context_.symbols.fixed(Tok::Broken), name.address, name.origin}};
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (i > 0) tokens.push_back({context_.symbols.fixed(Tok::Comma), tokens.back().address, tokens.back().origin});
      tokens.insert(tokens.end(), arguments[i].begin(), arguments[i].end());
    }
    if (depth() > limits::kMacroDepth) throw Abandoned{};
    frames_.push_back({tokens, nullptr, std::move(tokens)});
  }

  /// False after an error.
  bool readArguments(const Token& name, const Macro& macro, Arguments& arguments) {
    take();
    arguments.tokens.reserve(16);
    arguments.ends.reserve(macro.parameters.size());
    for (int depth = 0;;) {
      if (peek() == nullptr) {
        context_.spend(arguments.tokens.size(), name.span());
        arguments.ends.push_back(arguments.tokens.size());
        refuse(name, arguments, fmt::format("the call of `{}` has no `)`", name.text()));
        return false;
      }
      const Token token = take();
      const bool gathersRest = macro.variadic && arguments.size() + 1 == macro.parameters.size();
      if (depth == 0 && (token.is(Tok::RightParen) || (token.is(Tok::Comma) && !gathersRest))) {
        arguments.ends.push_back(arguments.tokens.size());
        arguments.close = token.span();
        if (token.is(Tok::RightParen)) break;
      } else {
        depth += token.is(Tok::LeftParen) - token.is(Tok::RightParen);
        arguments.tokens.push_back(token);
      }
    }
    context_.spend(arguments.tokens.size(), name.span());
    if (macro.parameters.empty() && arguments.size() == 1 && arguments.tokens.empty()) return true;
    if (macro.variadic && arguments.size() + 1 == macro.parameters.size()) {
      arguments.ends.push_back(arguments.tokens.size());
    }
    if (arguments.size() == macro.parameters.size()) return true;
    refuse(name, arguments,
           fmt::format("macro `{}` takes {} argument{}, but {} were given", name.text(), macro.parameters.size(),
                       macro.parameters.size() == 1 ? "" : "s", arguments.size()));
    return false;
  }

  std::vector<Token> substitute(const Token& name, const Macro& macro, const Arguments& arguments) {
    const auto origin = static_cast<std::uint32_t>(context_.trail.expansions.size());
    context_.trail.expansions.push_back({name.text(), context_.trail.widen(name.span(), arguments.close)});
    const std::span<const Token> body = macro.body;
    const auto argumentAt = [&](std::size_t i) -> std::optional<std::span<const Token>> {
      if (i >= body.size()) return std::nullopt;
      const auto found = std::find(macro.parameters.begin(), macro.parameters.end(), body[i].symbol);
      if (found == macro.parameters.end()) return std::nullopt;
      return arguments[found - macro.parameters.begin()];
    };

    std::vector<Token> result;
    result.reserve(body.size() + arguments.tokens.size());
    bool pasteLeft = false;    // A `##` came before this operand,
    bool haveOperand = false;  // and what came before that was not empty.
    for (std::size_t i = 0; i < body.size(); ++i) {
      Token token = body[i];
      token.origin = origin;
      if (token.is(Tok::Paste)) {
        pasteLeft = true;
        continue;
      }
      const std::size_t start = result.size();
      if (const auto quoted = token.is(Tok::Pound) ? argumentAt(i + 1) : std::nullopt) {
        result.push_back(respelt(token, '"' + spell(*quoted) + '"', Tok::String));
        ++i;
      } else if (const auto argument = argumentAt(i)) {
        insertArgument(*argument, result);
        context_.spend(result.size() - start, name.span());
        if (start < result.size()) result[start].afterSpace = token.afterSpace;
      } else {
        result.push_back(token);
      }
      const bool isEmpty = start == result.size();
      if (pasteLeft && haveOperand && !isEmpty) paste(result, start);
      haveOperand = !isEmpty || (pasteLeft && haveOperand);
      pasteLeft = false;
    }
    if (!result.empty()) result[0].afterSpace = name.afterSpace;
    return result;
  }

  /// Unlike C, Unity expands the operands of `##` too.
  void insertArgument(std::span<const Token> argument, std::vector<Token>& result) {
    const bool raw = std::none_of(argument.begin(), argument.end(), [&](const Token& token) {
      return context_.macros.look(token.symbol).macro != nullptr;
    });
    if (raw) {
      result.insert(result.end(), argument.begin(), argument.end());
    } else {
      Expander(context_, argument, this, inDirective_).run(nullptr, result);
    }
  }

  /// Joins `tokens[right]` to the token before. Where that makes no single token, as in `a.##b`, both stay.
  void paste(std::vector<Token>& tokens, std::size_t right) {
    Token& left = tokens[right - 1];
    const std::string text = std::string(left.text()).append(tokens[right].text());
    context_.spend(text.size(), left.span());
    const Lexed joined = lex(text, 0, context_.symbols);
    if (joined.tokens.size() != 1) return;
    left.symbol = joined.tokens[0].symbol;
    left.painted = false;
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(right));
  }

  ExpansionContext& context_;
  const Expander* parent_;
  std::size_t depth_;
  bool inDirective_;
  const TextSource* source_ = nullptr;
  std::vector<Frame> frames_;
};

}  // namespace

void ExpansionContext::spend(std::size_t tokens, Span span) {
  work += tokens + 1;
  if (work > limits::kPreprocessedTokens) {
    reporter.fatal(DiagnosticKind::Limit, span, "preprocessing makes more than {} tokens", limits::kPreprocessedTokens);
  }
}

void expandText(ExpansionContext& context, const TextSource& source, std::vector<Token>& output) {
  Expander(context, {}, nullptr, false).run(&source, output);
}

std::vector<Token> expandDirective(ExpansionContext& context, std::span<const Token> tokens) {
  std::vector<Token> output;
  output.reserve(tokens.size());
  Expander(context, tokens, nullptr, true).run(nullptr, output);
  return output;
}

}  // namespace shaderlab
