#include <algorithm>

#include "compiler/lower/passes.h"

namespace shaderlab::lower {
namespace {

constexpr std::size_t kLongest = 24;

/// The `if` that is all of this one's `else`; else null.
const Stmt* nextInChain(const Stmt* stmt) {
  const bool chains = stmt->children.size() == 2 && stmt->children[1]->children.size() == 1 &&
                      stmt->children[1]->children[0]->kind == StmtKind::If;
  return chains ? stmt->children[1]->children[0] : nullptr;
}

class Splitter {
 public:
  explicit Splitter(ir::Module& module) : build_(module) {}

  const Stmt* split(const Stmt* stmt) {
    Statements links;
    for (const Stmt* link = stmt; link != nullptr && link->kind == StmtKind::If; link = nextInChain(link))
      links.push_back(link);
    if (links.size() > kLongest) return inParts(links);
    Statements children;
    for (const Stmt* child : stmt->children) children.push_back(split(child));
    return withChildren(build_, stmt, children);
  }

 private:
  /// Each part's last `else` lets the next part run.
  const Stmt* inParts(std::span<const Stmt* const> links) {
    build_.span = links[0]->span;
    const Variable* unmatched = build_.module.addVariable({"unmatched", ir::scalarType(Scalar::Bool)});
    const auto set = [&](bool value) {
      return build_.evaluate(build_.assign(build_.use(unmatched), build_.constant(Scalar::Bool, value)));
    };
    Statements parts = {build_.declare(unmatched, build_.constant(Scalar::Bool, 0))};
    for (std::size_t first = 0; first < links.size(); first += kLongest) {
      std::size_t end = std::min(first + kLongest, links.size());
      const Stmt* chain = end == links.size() ? split(links[--end]) : set(true);
      while (end-- > first)
        chain = withChildren(build_, links[end], {split(links[end]->children[0]), build_.block({chain})});
      parts.push_back(first == 0 ? chain : build_.ifThen(build_.use(unmatched), {set(false), chain}));
    }
    return build_.block(parts);
  }

  ir::Builder build_;
};

}  // namespace

void splitLongChains(StageProgram& program) {
  Splitter splitter(*program.module);
  ir::Builder build(*program.module);
  for (ir::Function* function : program.functions) {
    const Stmt* body = splitter.split(function->body);
    if (body == function->body) continue;
    Statements statements(body->children.begin(), body->children.end());
    // Even where every link returns, the parts have a path to the function's end.
    if (!function->result->isVoid() && statements.back()->kind != StmtKind::Return)
      statements.push_back(build.statement({StmtKind::Return, {}, function->span, build.zero(function->result)}));
    function->body = build.block(statements);
  }
}

}  // namespace shaderlab::lower
