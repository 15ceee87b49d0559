#include <algorithm>
#include <cmath>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "compiler/ir/fold.h"
#include "compiler/ir/reshape.h"
#include "compiler/lower/passes.h"

namespace shaderlab::lower {
namespace {

using Known = std::map<const Variable*, ir::Components>;

class Propagation {
 public:
  explicit Propagation(ir::Module& module) : build_(module) {}

  /// The function with what is known of its parameters put into its exponents; itself where that changes nothing.
  const ir::Function* specialise(const ir::Function* function, Known known) {
    const auto [copy, isNew] = copies_.try_emplace({function, known}, function);
    if (!isNew) return copy->second;
    const std::unordered_set<const Variable*>& wanted = exponentsOf(function);
    ir::forEachStmt(function->body, [&](const Stmt* stmt) {
      if (!wanted.contains(stmt->variable) || stmt->value == nullptr) return;
      if (const auto value = valueOf(stmt->value, known)) known[stmt->variable] = *value;
    });
    const Stmt* body = ir::mapExprs(build_, function->body, [&](const Expr* expr) { return rewrite(expr, known); });
    if (body == function->body) return function;
    ir::Function& changed = build_.module.functions.emplace_back(*function);
    changed.body = body;
    return copy->second = &changed;
  }

 private:
  /// The parameters and locals that are never assigned, and that an exponent may depend on.
  const std::unordered_set<const Variable*>& exponentsOf(const ir::Function* function) {
    const auto [entry, isNew] = exponents_.try_emplace(function);
    std::unordered_set<const Variable*>& wanted = entry->second;
    if (!isNew) return wanted;
    const auto want = [&](const Expr* value) {
      ir::forEachExpr(value, [&](const Expr* expr) {
        if (expr->op == Op::Variable && expr->variable->storage <= ir::Storage::Parameter)
          wanted.insert(expr->variable);
      });
    };
    std::vector<const Variable*> written;
    ir::forEachExpr(function->body, [&](const Expr* expr) {
      if (expr->calls(ir::Intrinsic::Pow)) want((*expr)[1]);
      ir::forEachWritten(expr, [&](const Variable* variable) { written.push_back(variable); });
      for (std::size_t i = 0; expr->op == Op::Call && i < expr->operands.size(); ++i) {
        if (exponentsOf(expr->function).contains(expr->function->parameters[i])) want((*expr)[i]);
      }
    });
    if (wanted.empty()) return wanted;
    std::vector<const Stmt*> statements;
    ir::forEachStmt(function->body, [&](const Stmt* stmt) { statements.push_back(stmt); });
    std::for_each(statements.rbegin(), statements.rend(), [&](const Stmt* stmt) {
      if (wanted.contains(stmt->variable) && stmt->value != nullptr) want(stmt->value);
    });
    for (const Variable* variable : written) wanted.erase(variable);
    return wanted;
  }

  const Expr* substitute(const Expr* expr, const Known& known) {
    const auto found = expr->op == Op::Variable ? known.find(expr->variable) : known.end();
    if (found != known.end()) return constantOf(build_, expr->type, found->second);
    return ir::mapOperands(build_, expr, [&](const Expr* operand) { return substitute(operand, known); });
  }

  std::optional<ir::Components> valueOf(const Expr* expr, const Known& known) {
    std::optional<ir::Components> value =
        expr->type->isNumeric() && !expr->writes ? ir::fold(substitute(expr, known)) : std::nullopt;
    return value && std::any_of(value->begin(), value->end(), [](double number) { return std::isnan(number); })
               ? std::nullopt
               : value;
  }

  const Expr* rewrite(const Expr* expr, const Known& known) {
    expr = ir::mapOperands(build_, expr, [&](const Expr* operand) { return rewrite(operand, known); });
    if (expr->calls(ir::Intrinsic::Pow) && !known.empty()) {
      const auto exponent = valueOf((*expr)[1], known);
      if (exponent) return build_.make(*expr, std::array{(*expr)[0], constantOf(build_, expr->type, *exponent)});
    }
    if (expr->op != Op::Call) return expr;
    Known arguments;
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      const Variable* parameter = expr->function->parameters[i];
      const auto value = exponentsOf(expr->function).contains(parameter) ? valueOf((*expr)[i], known) : std::nullopt;
      if (value) arguments[parameter] = *value;
    }
    const ir::Function* callee = specialise(expr->function, std::move(arguments));
    return callee != expr->function ? build_.call(callee, expr->operands) : expr;
  }

  ir::Builder build_;
  std::unordered_map<const ir::Function*, std::unordered_set<const Variable*>> exponents_;
  std::map<std::pair<const ir::Function*, Known>, const ir::Function*> copies_;
};

}  // namespace

void propagateExponents(StageProgram& program) {
  ir::Function& main = *program.functions.back();
  main.body = Propagation(*program.module).specialise(&main, {})->body;
}

}  // namespace shaderlab::lower
