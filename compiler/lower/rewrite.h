// What every pass, common or a target's own, is written with.
#pragma once

#include "compiler/ir/walk.h"
#include "compiler/lower/lower.h"

namespace shaderlab::lower {

using ir::Expr;
using ir::Exprs;
using ir::Op;
using ir::Scalar;
using ir::Stmt;
using ir::StmtKind;
using ir::Type;
using ir::Variable;
using Statements = std::vector<const Stmt*>;

struct NamedPass {
  std::string_view name;
  std::function<void(StageProgram&)> run;
};

inline void runPasses(std::span<const NamedPass> passes, StageProgram& program, const PassObserver& observer) {
  for (const NamedPass& pass : passes) {
    pass.run(program);
    if (observer) observer(pass.name, program);
  }
}

template <class Visit>
void forEachExpr(const StageProgram& program, Visit&& visit) {
  for (const ir::Function* function : program.functions) ir::forEachExpr(function->body, visit);
}

template <class Rewrite>
void rewriteExpressions(StageProgram& program, ir::Builder& builder, Rewrite&& rewrite) {
  for (Constant& constant : program.constants) constant.value = rewrite(constant.value);
  for (ir::Function* function : program.functions) function->body = ir::mapExprs(builder, function->body, rewrite);
}

/// Applies `rewrite` to every expression, operands first.
template <class Rewrite>
void rewriteBottomUp(StageProgram& program, ir::Builder& builder, Rewrite&& rewrite) {
  struct Recurse {
    ir::Builder& builder;
    Rewrite& rewrite;
    const Expr* operator()(const Expr* expr) const { return rewrite(ir::mapOperands(builder, expr, *this)); }
  };
  rewriteExpressions(program, builder, Recurse{builder, rewrite});
}

/// Applies `rewrite` to every statement, innermost first.
template <class Rewrite>
void rewriteStatements(StageProgram& program, ir::Builder& builder, Rewrite&& rewrite) {
  for (ir::Function* function : program.functions) function->body = ir::mapStmts(builder, function->body, rewrite);
}

inline void prependToMain(StageProgram& program, Statements statements) {
  if (statements.empty()) return;
  ir::Function& main = *program.functions.back();
  statements.insert(statements.end(), main.body->children.begin(), main.body->children.end());
  main.body = ir::Builder(*program.module).block(statements);
}

/// The statement with other children; itself where they are its own.
const Stmt* withChildren(ir::Builder& build, const Stmt* stmt, const Statements& children);

/// A copy whose functions a target's passes may change.
StageProgram copyOf(const StageProgram& program);

/// The same operation, on operands that are each evaluated once beforehand.
const Expr* evaluatingAllOperands(ir::Builder& build, const Expr* expr);
/// An intrinsic of one vector, as a call for each of its scalars.
const Expr* scalarByScalar(ir::Builder& build, const Expr* expr);
/// Some drivers take a division by a constant zero for undefined. In Direct3D it gives an infinity.
const Expr* withoutDivisionByZero(ir::Builder& build, const Expr* division);

}  // namespace shaderlab::lower
