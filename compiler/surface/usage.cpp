#include "compiler/surface/usage.h"

#include <vector>

#include "compiler/ir/walk.h"

namespace shaderlab::surface {
namespace {

/// Follows the surface function and all that it calls, looking for stores into the surface's Normal.
class NormalSearch {
 public:
  explicit NormalSearch(const Signatures& signatures) : output_(signatures.output), reached_{signatures.surface} {}

  bool run() {
    // `visit` adds to the list.
    for (std::size_t next = 0; next != reached_.size();) {
      ir::forEachExpr(reached_[next++]->body, [&](const ir::Expr* expr) { visit(*expr); });
    }
    return intoSurface_ || (intoCopy_ && replacesSurface_);
  }

 private:
  void visit(const ir::Expr& expr) {
    if (expr.op == ir::Op::Assign) {
      store(expr[0]);
      replacesSurface_ |= expr[0]->type == output_ && isOutputParameter(expr[0]);
    } else if (expr.op == ir::Op::Call) {
      for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        if (expr.function->parameters[i]->modifiers.isOutput()) store(expr[i]);
      }
      if (expr.function->body != nullptr && seen_.insert(expr.function).second) {
        reached_.push_back(expr.function);
      }
    }
  }

  void store(const ir::Expr* place) {
    while (place->op == ir::Op::Swizzle || place->op == ir::Op::Index) place = (*place)[0];
    if (place->op != ir::Op::Field) return;
    const ir::Expr* owner = (*place)[0];
    if (owner->type != output_ || output_->fields[place->field].name != "Normal") return;
    (isOutputParameter(owner) ? intoSurface_ : intoCopy_) = true;
  }

  static bool isOutputParameter(const ir::Expr* expr) {
    return expr->op == ir::Op::Variable && expr->variable->modifiers.isOutput();
  }

  const ir::Type* output_;
  std::vector<const ir::Function*> reached_;
  std::unordered_set<const ir::Function*> seen_;
  bool intoSurface_ = false;
  bool intoCopy_ = false;  ///< Into another struct of the type, which counts if the surface is then assigned whole.
  bool replacesSurface_ = false;
};

}  // namespace

Usage findUsage(const ir::Module& module, const Signatures& signatures) {
  Usage usage{.writesNormal = NormalSearch(signatures).run()};
  for (const ir::Function& function : module.functions) {
    if (function.body == nullptr) continue;
    ir::forEachExpr(function.body, [&](const ir::Expr* expr) {
      if (expr->op == ir::Op::Field && (*expr)[0]->type == signatures.input) {
        usage.inputMembers.insert(signatures.input->fields[expr->field].name);
      } else if (expr->op == ir::Op::Variable && expr->variable->storage >= ir::Storage::Static) {
        usage.globals.insert(expr->variable->name);
      }
    });
  }
  return usage;
}

}  // namespace shaderlab::surface
