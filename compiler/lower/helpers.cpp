#include <algorithm>
#include <unordered_map>

#include "compiler/lower/passes.h"
#include "compiler/source/sources.h"

namespace shaderlab::lower {
namespace {

// In nodes. A function costs glslang and SPIRV-Cross about as much as the first; past the second a line is hard to
// read.
constexpr std::uint32_t kWorthRepeating = 16;
constexpr std::uint32_t kLargest = 48;

using Values = std::unordered_map<const Variable*, const Expr*>;

std::size_t countUses(const Expr* expr, const Variable* variable) {
  std::size_t count = 0;
  ir::forEachExpr(expr, [&](const Expr* inner) { count += inner->op == Op::Variable && inner->variable == variable; });
  return count;
}

/// An index that became a constant could be out of range, which is an error where it was none.
bool hasVaryingIndex(const Expr* expr) {
  return ((expr->op == Op::Index || expr->op == Op::BufferWord) && (*expr)[1]->op != Op::Constant) ||
         std::ranges::any_of(expr->operands, hasVaryingIndex);
}

class Inliner {
 public:
  explicit Inliner(StageProgram& program) : program_(program), build_(*program.module) {}

  void run() {
    forEachExpr(program_, [&](const Expr* expr) {
      if (expr->op == Op::Call) ++calls_[expr->function];
    });
    for (ir::Function* function : program_.functions) {
      function->body = ir::mapExprs(build_, function->body, [&](const Expr* expr) { return rewrite(expr); });
      if (const Expr* formula = formulaOf(*function)) formulas_[function] = formula;
    }
    std::unordered_map<const ir::Function*, bool> isCalled = {{program_.functions.back(), true}};
    std::for_each(program_.functions.rbegin(), program_.functions.rend(), [&](const ir::Function* function) {
      if (!isCalled[function]) return;
      ir::forEachExpr(function->body, [&](const Expr* expr) {
        if (expr->op == Op::Call) isCalled[expr->function] = true;
      });
    });
    std::erase_if(program_.functions, [&](const ir::Function* function) { return !isCalled[function]; });
  }

 private:
  const Expr* substitute(const Expr* expr, const Values& values) {
    if (expr->op == Op::Variable) return values.contains(expr->variable) ? values.at(expr->variable) : expr;
    if (expr->op == Op::Swizzle) return build_.swizzle(substitute((*expr)[0], values), expr->lanes);
    return ir::mapOperands(build_, expr, [&](const Expr* operand) { return substitute(operand, values); });
  }

  /// Whether a value may stand for a variable without being computed twice.
  static bool canReplace(const Expr* formula, const Variable* variable, const Expr* value) {
    return !variable->modifiers.has(ir::Modifier::Precise) && (ir::isCheap(value) || countUses(formula, variable) == 1);
  }

  /// A header's function as one expression of its parameters; null where it is more.
  const Expr* formulaOf(const ir::Function& function) {
    const auto statements = function.body->children;
    if (function.span.address < kFirstLibraryAddress || function.modifiers.has(ir::Modifier::Precise) ||
        statements.empty() || statements.back()->kind != StmtKind::Return ||
        std::ranges::any_of(function.parameters, [](const Variable* given) { return given->modifiers.isOutput(); }))
      return nullptr;
    const Expr* formula = statements.back()->value;
    for (auto stmt = statements.rbegin() + 1; formula != nullptr && stmt != statements.rend(); ++stmt) {
      const auto [variable, value] = std::pair((*stmt)->variable, (*stmt)->value);
      const bool fits = (*stmt)->kind == StmtKind::Declare && value != nullptr && formula->size <= kLargest &&
                        !hasVaryingIndex(formula) && canReplace(formula, variable, value) && !value->writes;
      formula = fits ? substitute(formula, {{variable, value}}) : nullptr;
    }
    const bool isShort = formula != nullptr && formula->size <= (calls_[&function] == 1 ? kLargest : kWorthRepeating);
    return isShort && !formula->writes && !hasVaryingIndex(formula) ? formula : nullptr;
  }

  const Expr* rewrite(const Expr* expr) {
    if (!expr->derives) return expr;  // It holds no call.
    expr = ir::mapOperands(build_, expr, [&](const Expr* operand) { return rewrite(operand); });
    const auto formula = expr->op == Op::Call && !expr->writes ? formulas_.find(expr->function) : formulas_.end();
    if (formula == formulas_.end()) return expr;
    Values arguments;
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      const Variable* parameter = expr->function->parameters[i];
      if (!canReplace(formula->second, parameter, (*expr)[i])) return expr;
      arguments[parameter] = (*expr)[i];
    }
    return substitute(formula->second, arguments);
  }

  StageProgram& program_;
  ir::Builder build_;
  std::unordered_map<const ir::Function*, std::size_t> calls_;
  std::unordered_map<const ir::Function*, const Expr*> formulas_;
};

}  // namespace

void inlineHelpers(StageProgram& program) { Inliner(program).run(); }

}  // namespace shaderlab::lower
