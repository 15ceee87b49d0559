#include "compiler/prune/prune.h"

#include <algorithm>
#include <utility>

#include "compiler/source/sources.h"

namespace shaderlab {
namespace {

bool opens(Tok kind) { return kind == Tok::LeftParen || kind == Tok::LeftBracket || kind == Tok::LeftBrace; }

/// The index after the bracket that closes `tokens[at]`. Only brackets of the same kind count.
std::size_t skipGroup(std::span<const Token> tokens, std::size_t at) {
  const Symbol* open = tokens[at].symbol;
  const auto close = static_cast<Tok>(static_cast<int>(open->kind) + 1);
  int depth = 0;
  do {
    depth += (tokens[at].symbol == open) - tokens[at].is(close);
  } while (++at < tokens.size() && depth > 0);
  return at;
}

bool canFollowDeclaredName(Tok kind) {
  return opens(kind) || kind == Tok::Semicolon || kind == Tok::Comma || kind == Tok::Assign || kind == Tok::Colon ||
         kind == Tok::ColonColon || kind == Tok::Less;
}

/// The index after the `{` of a `cbuffer NAME : register(b0) {` that starts at `at`; else `at`.
std::size_t skipBufferHead(std::span<const Token> tokens, std::size_t at) {
  if (!tokens[at].is(Tok::Cbuffer) && !tokens[at].is(Tok::Tbuffer)) return at;
  for (std::size_t i = at; i < tokens.size() && !tokens[i].is(Tok::Semicolon); ++i) {
    if (tokens[i].is(Tok::LeftBrace)) return i + 1;
  }
  return at;
}

/// Whether the declaration that the tokens start with has a `packoffset`.
bool hasOffset(std::span<const Token> tokens) {
  for (std::size_t i = 1; i < tokens.size() && !tokens[i].is(Tok::Semicolon) && !tokens[i].is(Tok::LeftBrace); ++i) {
    if (tokens[i - 1].is(Tok::Colon) && tokens[i].text() == "packoffset") return true;
  }
  return false;
}

}  // namespace

std::vector<Token> Slice::tokens() const {
  std::vector<Token> result;
  for (const std::span<const Token> piece : pieces) result.insert(result.end(), piece.begin(), piece.end());
  return result;
}

void Outline::add(std::span<const Token> tokens) {
  for (std::size_t at = 0; at < tokens.size();) {
    if (const std::size_t members = skipBufferHead(tokens, at); members != at) {
      openBuffers_.push_back({tokens.subspan(at, members - at)});
      at = members;
    } else if (tokens[at].is(Tok::Postponed)) {
      add(expandBody_(tokens[at++]));
    } else if (tokens[at].is(Tok::Semicolon)) {
      ++at;
    } else if (!openBuffers_.empty() && tokens[at].is(Tok::RightBrace)) {
      if (openBuffers_.back().isKept) keep(tokens.subspan(at, 1));
      openBuffers_.pop_back();
      ++at;
    } else {
      if (!openBuffers_.empty() && hasOffset(tokens.subspan(at)) && !std::exchange(openBuffers_.back().isKept, true))
        keep(openBuffers_.back().head);
      // The call of a macro that is not defined. The parser must see it, as what it would declare is missing.
      if (tokens[at].is(Tok::Identifier) && at + 1 < tokens.size() && tokens[at + 1].is(Tok::LeftParen))
        alwaysReached_.push_back(static_cast<std::uint32_t>(declarations_.size()));
      const std::size_t end = readDeclaration(tokens, at);
      declarations_.push_back(tokens.subspan(at, end - at));
      at = end;
    }
  }
}

void Outline::keep(std::span<const Token> tokens) {
  alwaysReached_.push_back(static_cast<std::uint32_t>(declarations_.size()));
  declarations_.push_back(tokens);
}

void Outline::declare(const Symbol* name) {
  std::uint32_t& last = lastLink_[name];
  links_.push_back({name, static_cast<std::uint32_t>(declarations_.size()), last});
  last = static_cast<std::uint32_t>(links_.size() - 1);
}

/// Records the names of the declaration that starts at `begin`, and returns its end.
std::size_t Outline::readDeclaration(std::span<const Token> tokens, std::size_t begin) {
  // What is inside a namespace is reached through the namespace's name.
  bool endsWithBody = tokens[begin].is(Tok::Namespace);
  bool inSuffix = false;  // After `=` or `:`, where no name is declared until the next comma.
  for (std::size_t at = begin; at < tokens.size();) {
    const Tok kind = tokens[at].kind();
    if (kind == Tok::Semicolon || kind == Tok::RightBrace) return at + 1;
    if (opens(kind)) {
      endsWithBody = endsWithBody || (kind == Tok::LeftParen && !inSuffix);
      at = skipGroup(tokens, at);
      if (kind == Tok::LeftBrace && endsWithBody) return at;
      inSuffix = inSuffix && kind != Tok::LeftBrace;
      continue;
    }
    if (kind == Tok::Assign || kind == Tok::Colon || kind == Tok::Comma) inSuffix = kind != Tok::Comma;
    if (kind == Tok::Identifier && !inSuffix && at > begin && at + 1 < tokens.size() &&
        canFollowDeclaredName(tokens[at + 1].kind())) {
      // `uniform Texture2D<` names a type, unlike `float gain <string label = "";>`.
      const bool isTemplate = tokens[at + 1].is(Tok::Less) && !(at + 3 < tokens.size() && tokens[at + 3].isWord());
      if (!isTemplate) declare(tokens[at].symbol);
      if (!isTemplate && tokens[at + 1].is(Tok::Less)) {
        while (at + 1 < tokens.size() && !tokens[at].is(Tok::Greater)) ++at;
      }
    }
    ++at;
  }
  return tokens.size();
}

/// The tokens in order, with what was postponed in its place.
template <class Visit>
void Outline::forEachPiece(std::span<const Token> tokens, Visit visit) const {
  for (auto begin = tokens.begin();;) {
    const auto end = std::find_if(begin, tokens.end(), [](const Token& token) { return token.is(Tok::Postponed); });
    visit({begin, end});
    if (end == tokens.end()) return;
    visit(expandBody_(*end));
    begin = end + 1;
  }
}

Slice Outline::slice(std::span<const Symbol* const> roots, bool wholeUserCode) const {
  std::vector<char> reached(declarations_.size());
  std::vector<char> mentioned(links_.size());
  std::vector<std::uint32_t> pending;
  const auto reach = [&](std::uint32_t declaration) {
    if (!std::exchange(reached[declaration], true)) pending.push_back(declaration);
  };
  const auto mention = [&](const Symbol* name) {
    std::uint32_t link = lastLink_.get(name);
    if (link == 0 || std::exchange(mentioned[link], true)) return;
    for (; link != 0; link = links_[link].next) reach(links_[link].declaration);
  };

  for (const Symbol* root : roots) mention(root);
  for (const std::uint32_t declaration : alwaysReached_) reach(declaration);
  for (std::uint32_t i = 0; wholeUserCode && i < declarations_.size(); ++i) {
    const std::span<const Token> tokens = declarations_[i];
    if (tokens.front().address < kFirstLibraryAddress || tokens.back().address < kFirstLibraryAddress) reach(i);
  }
  while (!pending.empty()) {
    const std::span<const Token> tokens = declarations_[pending.back()];
    pending.pop_back();
    forEachPiece(tokens, [&](std::span<const Token> piece) {
      bool afterDot = false;
      for (const Token& token : piece) {
        // An attribute such as `patchconstantfunc` names a function in a string.
        if (!afterDot) mention(token.symbol->unquoted != nullptr ? token.symbol->unquoted : token.symbol);
        afterDot = token.is(Tok::Dot);
      }
    });
  }

  Slice result;
  std::vector<std::uint32_t> ids;
  for (std::size_t i = 0; i < declarations_.size(); ++i) {
    if (!reached[i]) continue;
    forEachPiece(declarations_[i], [&](std::span<const Token> piece) {
      result.pieces.push_back(piece);
      for (const Token& token : piece) {
        const bool isLibrary = token.address >= kFirstLibraryAddress;  // Only its functions are inlined.
        ids.push_back(token.symbol->id << 3 | isLibrary << 2 | token.offKeyword << 1 | token.rowMajor);
      }
    });
  }
  result.hash = hashBytes(ids.data(), ids.size() * sizeof(ids[0]));
  return result;
}

std::vector<std::string_view> Outline::names() const {
  std::vector<std::string_view> result;
  for (const Link& link : std::span(links_).subspan(1)) result.push_back(link.name->text);
  return result;
}

}  // namespace shaderlab
