// Runs the generated parser, words its errors, and reads its tokens.

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "compiler/shaderlab/lowering.h"
#include "compiler/shaderlab/tokens.h"
#include "compiler/support/real_number.h"
#include "compiler/support/spelling.h"

namespace shaderlab::sl {
namespace {

constexpr int kMaxReports = 50;

/// The start of a token, short enough for a message.
std::string_view excerpt(std::string_view text) {
  std::size_t size = std::min({text.size(), text.find_first_of("\r\n"), std::size_t{60}});
  while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
  return text.substr(0, size);
}

std::string describeExpected(const antlr4::misc::IntervalSet& expected, const antlr4::dfa::Vocabulary& vocabulary) {
  const auto has = [&](std::size_t type) { return expected.contains(type); };
  if (has(Syntax::SUBSHADER)) return "a command or `}`";
  if (has(Syntax::SHADER)) return "`Shader`";
  if (has(antlr4::Token::EOF)) return "the end of the file";
  std::vector<std::string> names;
  if (has(Syntax::WORD)) names.emplace_back("a name");
  if (has(Syntax::NUMBER)) names.emplace_back("a number");
  if (has(Syntax::STRING)) names.emplace_back("a string in quotes");
  if (has(Syntax::BRACKETED)) names.emplace_back("`[...]`");
  for (std::size_t type = Syntax::LBRACE; type <= Syntax::MINUS; ++type) {
    if (has(type)) names.push_back(fmt::format("`{}`", std::string_view(vocabulary.getLiteralName(type)).substr(1, 1)));
  }
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : &name == &names.back() ? " or " : ", ") + name;
  return text;
}

class SyntaxErrors final : public antlr4::BaseErrorListener {
 public:
  SyntaxErrors(Reader& reader, const Tokens& tokens, Diagnostics& diagnostics)
      : reader_(reader), tokens_(tokens), diagnostics_(diagnostics) {}

  void syntaxError(antlr4::Recognizer* recognizer, antlr4::Token* found, size_t, size_t, const std::string&,
                   std::exception_ptr) override {
    auto& parser = static_cast<antlr4::Parser&>(*recognizer);
    const bool atEnd = found->getType() == antlr4::Token::EOF;
    const antlr4::misc::IntervalSet expected = parser.getExpectedTokens();
    if (++count_ > kMaxReports) throw antlr4::ParseCancellationException();
    if (tokens_.gaveUp) return;
    // Recovery can unbalance the braces, and trip again on the same line.
    const bool isEcho =
        atEnd || expected.contains(antlr4::Token::EOF) ||
        (!diagnostics_.empty() && diagnostics_.back().location.line == reader_.file.locate(Token(found).offset()).line);
    if (isEcho && hasErrors(diagnostics_)) return;
    const std::string what = atEnd ? "the end of the file" : fmt::format("`{}`", excerpt(reader_.text(found)));
    reader_.report(found,
                   fmt::format("expected {}, found {}", describeExpected(expected, parser.getVocabulary()), what));
  }

 private:
  Reader& reader_;
  const Tokens& tokens_;
  const Diagnostics& diagnostics_;
  int count_ = 0;
};

/// Gives each program that the errors have kept from its pass a bare one.
void rescuePrograms(const SourceFile& file, Shader& shader) {
  std::vector<CodeBlock> programs;
  shader.includes.clear();
  findCodeBlocks(file.text, programs, shader.includes);
  std::set<std::uint32_t> placed;
  for (const SubShader& subshader : shader.subshaders) {
    for (const Pass& pass : subshader.passes) placed.insert(pass.program ? pass.program->text.begin : 0);
  }
  std::erase_if(programs, [&](const CodeBlock& program) { return placed.contains(program.text.begin); });
  programs.resize(std::min<std::size_t>(programs.size(), kMaxReports));
  if (!programs.empty()) shader.subshaders.emplace_back();
  for (const CodeBlock& program : programs) {
    const auto [begin, end] = program.text;
    const bool isSurface =
        std::string_view(file.text).substr(begin, end - begin).find("pragma surface") != std::string::npos;
    shader.subshaders.back().passes.push_back(
        {.kind = isSurface ? PassKind::Surface : PassKind::Pass, .head = {begin, begin}, .program = program});
  }
}

}  // namespace

bool Reader::canRead(antlr4::tree::ParseTree* tree) const {
  if (!isSalvaging) return true;
  if (dynamic_cast<antlr4::tree::ErrorNode*>(tree) != nullptr) return false;
  auto* rule = dynamic_cast<antlr4::ParserRuleContext*>(tree);
  if (rule != nullptr && Token(rule->getStart()).type() == Syntax::PROPERTIES) return true;
  if (rule != nullptr && rule->exception) return false;
  return std::ranges::all_of(tree->children, [&](antlr4::tree::ParseTree* child) {
    return dynamic_cast<Syntax::BlockContext*>(child) != nullptr || canRead(child);
  });
}

TextRange Reader::inside(Token token) const {
  const TextRange range = token.range();
  return token.type() == Syntax::WORD ? range : TextRange{range.begin + 1, range.end - 1};
}

std::string_view Reader::text(Token token) const {
  return std::string_view(file.text).substr(token.offset(), token.token->getStopIndex() + 1 - token.offset());
}

std::string Reader::contents(Token token) const {
  if (token.type() == Syntax::WORD) return std::string(text(token));
  const std::string_view whole = text(token), inside = whole.substr(1, whole.size() - 2);
  std::string result(token.type() == Syntax::BRACKETED ? trimmed(inside) : inside);
  std::erase(result, '\r');
  return result;
}

double Reader::number(Token token) {
  std::string_view digits = text(token);
  if (digits.starts_with('+')) digits.remove_prefix(1);
  double result = 0;
  if (readReal(digits, result) == 0 || (token.type() == Syntax::NUMBER && std::isinf(result))) {
    const char* fault = token.type() == Syntax::NUMBER ? "is out of range" : "is not a number";
    report(token, fmt::format("`{}` {}", excerpt(digits), fault));
  }
  constexpr double kLargest = std::numeric_limits<float>::max();
  return std::clamp(result, -kLargest, kLargest);
}

StateValue Reader::value(Token token, StateType type) {
  if (token.type() == Syntax::BRACKETED) {
    StateValue reference;
    // Unity reads it as it does an attribute, and drops the arguments.
    const std::string name = contents(token);
    reference.property = trimmed(std::string_view(name).substr(0, name.find('(')));
    if (reference.property.empty()) report(token, "`[]` names no property");
    const auto begin = token.offset() + static_cast<std::uint32_t>(text(token).find_first_not_of(" \t\r\n", 1));
    const auto size = static_cast<std::uint32_t>(reference.property.size());
    if (size > 0) places.propertyUses.push_back({begin, begin + size});
    return reference;
  }
  if (token.type() == Syntax::NUMBER || type == StateType::Number) return number(token);
  if (const std::optional<float> number = parseStateWord(type, text(token))) return *number;
  constexpr std::string_view kWhat[] = {"a number",          "`On` or `Off`",           "`Back`, `Front` or `Off`",
                                        "a comparison",      "a stencil operation",     "a blend factor",
                                        "a blend operation", "`0` or letters of `RGBA`"};
  std::vector<std::string_view> words;
  for (const StateWord& word : wordsOf(type)) words.push_back(word.word);
  oneOf(token, words, kWhat[static_cast<std::size_t>(type)]);
  return {};
}

std::optional<std::size_t> Reader::oneOf(Token token, std::span<const std::string_view> words, std::string_view what) {
  const std::string typed = token.type() == Syntax::STRING ? contents(token) : std::string(text(token));
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (equalIgnoringCase(words[i], typed)) return i;
  }
  Suggestion suggestion(typed);
  for (const std::string_view word : words) suggestion.consider(word);
  report(token, fmt::format("`{}` is not {}{}", excerpt(typed), what, suggestion.hint()));
  return std::nullopt;
}

void Reader::report(Token token, std::string message, Severity severity) {
  if (isSalvaging) return;
  // Warnings must not use up the reports, or an error after them would pass.
  if (reports_ >= (severity == Severity::Error ? kMaxReports : kMaxReports / 2)) return;
  ++reports_;
  diagnostics_.push_back(errorAt(file, token.range(), std::move(message)));
  diagnostics_.back().severity = severity;
}

Shader parse(const SourceFile& file, Diagnostics& diagnostics) {
  Diagnostics found;
  ByteStream bytes(file.text);
  Tokens tokens(bytes, file, found);
  antlr4::CommonTokenStream stream(&tokens);
  Syntax parser(&stream);
  Reader reader(file, found);
  SyntaxErrors errors(reader, tokens, found);
  parser.removeErrorListeners();
  parser.addErrorListener(&errors);

  Shader shader;
  try {
    Syntax::ShaderContext* syntax = parser.shader();
    reader.isSalvaging = parser.getNumberOfSyntaxErrors() > 0;
    shader = lowerShader(reader, syntax);
  } catch (const antlr4::ParseCancellationException&) {
    // The cause is among the diagnostics.
  }
  shader.includes = std::move(tokens.includes);
  shader.places = std::move(reader.places);
  shader.places.blocks = std::move(tokens.blocks);
  if (hasErrors(found)) rescuePrograms(file, shader);
  std::stable_sort(found.begin(), found.end(),
                   [](const Diagnostic& a, const Diagnostic& b) { return a.location.line < b.location.line; });
  diagnostics.insert(diagnostics.end(), found.begin(), found.end());
  return shader;
}

}  // namespace shaderlab::sl
