#include "compiler/preprocess/bodies.h"

namespace shaderlab {
namespace {

class Marker {
 public:
  /// False where the brackets or conditionals do not match.
  bool run(std::span<const Item> items) {
    marked.reserve(items.size() * 2);
    for (const Item& item : items) {
      if (!(item.directive == Directive::Text ? readText(item.tokens) : readDirective(item))) return false;
    }
    return depth_ == 0;
  }

  std::vector<Item> marked;

 private:
  void addText(std::span<const Token> tokens) {
    if (!tokens.empty()) marked.push_back({Directive::Text, tokens[0].address, tokens});
  }

  bool readText(std::span<const Token> tokens) {
    auto done = tokens.begin();
    for (auto token = done; token != tokens.end(); ++token) {
      const Tok kind = token->kind();
      // Parentheses count too, as a comma between braces would part a macro's arguments.
      if ((kind == Tok::LeftBrace || kind == Tok::LeftParen) && depth_++ == 0 && kind == Tok::LeftBrace) {
        addText({done, token + 1});
        done = token + 1;
        body_ = marked.size();
        bodyNesting_ = branchDepths_.size();
        marked.push_back({Directive::Ignored, token->address});
      }
      if (kind != Tok::RightBrace && kind != Tok::RightParen) continue;
      if (--depth_ < 0) return false;
      if (depth_ > 0) continue;
      if (body_ != 0 && kind == Tok::RightBrace && bodyNesting_ == branchDepths_.size()) {
        addText({done, token});
        done = token;
        marked[body_].directive = Directive::Body;
        marked[body_].next = static_cast<std::uint32_t>(marked.size());
      }
      body_ = 0;
    }
    addText({done, tokens.end()});
    return true;
  }

  /// Of a conditional's branches, only the last counts toward the depth after it.
  bool readDirective(const Item& item) {
    marked.push_back(item);
    if (opensConditional(item.directive)) {
      branchDepths_.push_back(depth_);
    } else if (endsBranch(item.directive)) {
      if (branchDepths_.empty()) return false;
      if (branchDepths_.size() <= bodyNesting_ || branchDepths_.back() != depth_) body_ = 0;
      if (item.directive != Directive::Endif) depth_ = branchDepths_.back();
      if (item.directive == Directive::Endif) branchDepths_.pop_back();
    } else {
      body_ = 0;
    }
    return true;
  }

  int depth_ = 0;
  std::vector<int> branchDepths_;  ///< The depth at the start of each open conditional.
  std::size_t body_ = 0;           ///< The item that starts the open body, while that may still be marked.
  std::size_t bodyNesting_ = 0;    ///< The conditionals round it.
};

}  // namespace

void markBodies(std::vector<Item>& items) {
  if (Marker marker; marker.run(items)) items = std::move(marker.marked);
}

}  // namespace shaderlab
