#include "compiler/shaderlab/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "runtime/ascii.h"

namespace shaderlab::sl {
namespace {

using Lexer = grammar::ShaderLabLexer;

constexpr int kMaxDepth = 64;
constexpr int kMaxStrays = 20;
constexpr int kMaxTokens = 1 << 20;  // ANTLR keeps hundreds of bytes for each.

// In the order of the grammar's `tokens`.
// clang-format off
constexpr std::string_view kKeywords[] = {
    "Shader", "Properties", "Category", "SubShader", "Pass", "GrabPass", "UsePass", "Name", "Tags", "LOD", "Fallback",
    "CustomEditor", "CustomEditorForRenderPipeline", "Dependency", "PackageRequirements",
    "Cull", "ZTest", "ZWrite", "ZClip", "AlphaToMask", "Conservative", "Offset", "Blend", "BlendOp", "ColorMask",
    "Stencil",
    "Lighting", "SeparateSpecular", "Material", "Color", "ColorMaterial", "AlphaTest", "Fog", "BindChannels",
    "SetTexture",
    "combine", "lerp", "dot3", "dot3rgba", "one", "alpha", "double", "quad", "Off"};
// clang-format on
static_assert(Lexer::SHADER + std::size(kKeywords) == Lexer::PROGRAM);

struct BlockKind {
  std::string_view first;
  std::string_view last;
  Language language;
  bool isInclude;
};

constexpr BlockKind kBlocks[] = {
    {"CGPROGRAM", "ENDCG", Language::Cg, false},       {"CGINCLUDE", "ENDCG", Language::Cg, true},
    {"HLSLPROGRAM", "ENDHLSL", Language::Hlsl, false}, {"HLSLINCLUDE", "ENDHLSL", Language::Hlsl, true},
    {"GLSLPROGRAM", "ENDGLSL", Language::Glsl, false}, {"GLSLINCLUDE", "ENDGLSL", Language::Glsl, true},
};

bool isWordCharacter(char c) { return (c >= '0' && c <= '9') || c == '_' || lowerCase(c) != upperCase(c); }

/// The offset of the word `last` outside comments and strings, or `npos`.
std::size_t findEnd(std::string_view text, std::size_t at, std::string_view last) {
  const auto skipTo = [&](auto isEnd) { return std::find_if(text.begin() + at + 1, text.end(), isEnd) - text.begin(); };
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (c != '"' && c != '/' && c != last[0]) continue;
    const std::string_view rest = text.substr(at);
    if (c == '"') {
      at = skipTo([](char next) { return next == '"' || next == '\n' || next == '\r'; });
    } else if (rest.starts_with("//")) {
      at = skipTo([](char next) { return next == '\n' || next == '\r'; });
    } else if (rest.starts_with("/*")) {
      at = std::min(text.find("*/", at + 2), text.size()) + 1;
    } else if (rest.starts_with(last) && (at == 0 || !isWordCharacter(text[at - 1])) &&
               (rest.size() == last.size() || !isWordCharacter(rest[last.size()]))) {
      return at;
    }
  }
  return std::string_view::npos;
}

/// For each byte, one that the lexer treats alike. ANTLR works out its transitions one character at a time as it first
/// meets them, which is a tenth of a short run, and remembers them only for ASCII.
constexpr auto kStandIns = [] {
  constexpr std::string_view kLettersInTokens = "eEfFwarninglo";
  std::array<char, 256> table = {};
  for (int byte = 0; byte < 256; ++byte) {
    const auto c = static_cast<char>(std::min(byte, 0x7F));
    const bool isLetter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    table[byte] = c >= '0' && c <= '9' ? '0' : isLetter && kLettersInTokens.find(c) == std::string_view::npos ? '_' : c;
  }
  return table;
}();

}  // namespace

size_t ByteStream::LA(ssize_t distance) {
  const size_t at = index_ + distance - (distance > 0);
  return at < text_.size() ? static_cast<size_t>(kStandIns[static_cast<unsigned char>(text_[at])]) : IntStream::EOF;
}

std::string ByteStream::getText(const antlr4::misc::Interval& interval) {
  return std::string(text_.substr(std::min<size_t>(interval.a, text_.size()), interval.length()));
}

Tokens::Tokens(ByteStream& stream, const SourceFile& file, Diagnostics& diagnostics)
    : ShaderLabLexer(&stream), file_(file), diagnostics_(diagnostics) {
  removeErrorListeners();
}

std::unique_ptr<antlr4::Token> Tokens::nextToken() {
  for (;;) {
    std::unique_ptr<antlr4::Token> next = ShaderLabLexer::nextToken();
    if (++count_ == kMaxTokens + 1)
      giveUp(rangeOf(*next), fmt::format("there are more than {} tokens outside programs", kMaxTokens));
    switch (next->getType()) {
      case WORD:
        if (!finishWord(static_cast<antlr4::CommonToken&>(*next))) continue;
        lastWord_ = rangeOf(*next);
        break;
      case LBRACE:
        openBlocks_.push_back(blocks.size());
        blocks.push_back({lastWord_, {rangeOf(*next).end, static_cast<std::uint32_t>(file_.text.size())}});
        if (++depth_ > kMaxDepth) giveUp(rangeOf(*next), fmt::format("blocks nest more than {} deep", kMaxDepth));
        break;
      case RBRACE:
        if (!openBlocks_.empty()) {
          blocks[openBlocks_.back()].body.end = rangeOf(*next).begin;
          openBlocks_.pop_back();
        }
        depth_ = std::max(depth_ - 1, 0);
        if (depth_ <= plainDepth_) plainDepth_ = -1;
        break;
      case BLOCK_COMMENT: skipComment(); continue;
      case ERROR_DIRECTIVE:
        if (++strays_ < kMaxStrays)
          diagnostics_.push_back(
              diagnose(Severity::Error, DiagnosticKind::ErrorDirective, next->getText(), file_.locate(rangeOf(*next))));
        continue;
      case STRAY: reportStray(rangeOf(*next)); continue;
      default: break;
    }
    return next;
  }
}

/// Returns whether the parser is to see the token.
bool Tokens::finishWord(antlr4::CommonToken& word) {
  const std::size_t begin = word.getStartIndex(), end = word.getStopIndex() + 1;
  const std::string_view spelling = std::string_view(file_.text).substr(begin, end - begin);
  for (const BlockKind& kind : kBlocks) {
    if (spelling != kind.first) continue;
    const std::size_t last = findEnd(file_.text, end, kind.last);
    if (last == std::string_view::npos) {
      giveUp(rangeOf(word), fmt::format("`{}` has no `{}`", kind.first, kind.last));
      return false;
    }
    _input->seek(last + kind.last.size());
    word.setType(PROGRAM);
    word.setStopIndex(_input->index() - 1);
    if (kind.isInclude) includes.push_back(codeOf(word, file_.text));
    return !kind.isInclude;
  }
  if (plainDepth_ >= 0) return true;
  for (std::size_t i = 0; i < std::size(kKeywords); ++i) {
    if (kKeywords[i].size() == spelling.size() && equalIgnoringCase(kKeywords[i], spelling)) word.setType(SHADER + i);
  }
  if (equalIgnoringCase(spelling, "False")) word.setType(OFF);
  if (word.getType() == PROPERTIES || word.getType() == TAGS) plainDepth_ = depth_;
  return true;
}

/// After the `/*`. Comments nest, as in Unity, unless that would leave one open.
void Tokens::skipComment() {
  const std::string_view text = file_.text;
  std::size_t at = _input->index();
  for (int depth = 1; commentsNest_ && depth > 0; ++at) {
    const std::string_view pair = text.substr(at, 2);
    const int change = (pair == "/*") - (pair == "*/");
    depth += change;
    at += change != 0;
    commentsNest_ = pair.size() == 2;
  }
  if (!commentsNest_) at = std::min(text.find("*/", _input->index()), text.size() - 2) + 2;
  _input->seek(at);
}

void Tokens::reportStray(TextRange range) {
  const std::string_view rest = std::string_view(file_.text).substr(range.begin);
  if (rest[0] == '"') return giveUp(range, "this string has no closing `\"`");
  if (rest[0] == '[') return giveUp(range, "this `[` has no closing `]`");
  if (rest[0] == '#') return giveUp(range, "`#` directives belong between `CGPROGRAM` and `ENDCG`");
  if (++strays_ >= kMaxStrays) return giveUp(range, "too many unexpected characters");
  // One report serves a run of characters outside ASCII.
  while (_input->LA(1) == 0x7F) _input->consume();
  range.end = static_cast<std::uint32_t>(_input->index());
  const bool isPrintable = rest[0] > ' ' && rest[0] < 0x7F;
  diagnostics_.push_back(
      errorAt(file_, range, isPrintable ? fmt::format("unexpected `{}`", rest[0]) : describeStrayCharacter(rest)));
}

void Tokens::giveUp(TextRange range, std::string message) {
  diagnostics_.push_back(errorAt(file_, range, std::move(message)));
  _input->seek(file_.text.size());
  gaveUp = true;
}

CodeBlock codeOf(const antlr4::Token& program, std::string_view text) {
  const std::string_view rest = text.substr(program.getStartIndex());
  const BlockKind& kind = *std::find_if(std::begin(kBlocks), std::end(kBlocks),
                                        [&](const BlockKind& block) { return rest.starts_with(block.first); });
  return {kind.language,
          {static_cast<std::uint32_t>(program.getStartIndex() + kind.first.size()),
           static_cast<std::uint32_t>(program.getStopIndex() + 1 - kind.last.size())}};
}

void findCodeBlocks(std::string_view text, std::vector<CodeBlock>& programs, std::vector<CodeBlock>& includes) {
  std::array<std::size_t, std::size(kBlocks)> starts = {};
  for (std::size_t at = 0;;) {
    for (std::size_t i = 0; i < starts.size(); ++i) {
      if (starts[i] < at || at == 0) starts[i] = findEnd(text, at, kBlocks[i].first);
    }
    const auto first = std::ranges::min_element(starts);
    if (*first == std::string_view::npos) return;
    const BlockKind& kind = kBlocks[first - starts.begin()];
    const std::size_t begin = *first + kind.first.size();
    at = std::min(findEnd(text, begin, kind.last), text.size());
    (kind.isInclude ? includes : programs)
        .push_back(
            {kind.language, {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at)}, at < text.size()});
  }
}

std::span<const std::string_view> commandNames() { return {kKeywords, Lexer::COMBINE - Lexer::SHADER}; }

TextRange rangeOf(const antlr4::Token& token) {
  return {static_cast<std::uint32_t>(token.getStartIndex()), static_cast<std::uint32_t>(token.getStopIndex() + 1)};
}

Diagnostic errorAt(const SourceFile& file, TextRange range, std::string message) {
  return diagnose(Severity::Error, DiagnosticKind::ShaderLab, std::move(message), file.locate(range));
}

}  // namespace shaderlab::sl
