// Follows which components of a function's unset locals and `out` parameters are written on every path.
// Like FXC, which unrolls first, it takes a loop or a switch to run all that is in it.
#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_set>

#include "compiler/ir/fold.h"
#include "compiler/ir/walk.h"
#include "compiler/lint/program.h"

namespace shaderlab::lint {
namespace {

using ir::Expr;
using ir::Op;
using ir::Stmt;
using ir::StmtKind;

constexpr std::uint32_t kMostComponents = 256;
constexpr std::size_t kMostVariables = 256;  // Each branch copies them.
using Components = std::bitset<kMostComponents>;

Components run(std::uint32_t first, std::uint32_t count) { return ~Components() >> (kMostComponents - count) << first; }

/// A part of a variable.
struct Place {
  const ir::Variable* variable = nullptr;
  Components components;
  std::uint32_t first = 0;
  bool isExact = true;  ///< Else it is some of the components, or they are not in a row.
};

Place placeOf(const Expr* expr) {
  if (expr->op == Op::Variable && expr->type->components <= kMostComponents)
    return {expr->variable, run(0, expr->type->components)};
  if (!isAccess(expr->op)) return {};
  Place place = placeOf((*expr)[0]);
  if (place.variable == nullptr || !place.isExact) return place;
  const ir::Type* whole = (*expr)[0]->type;
  if (expr->op == Op::Swizzle || expr->op == Op::Elements) {
    place.components.reset();
    for (const std::uint8_t lane : std::span(expr->lanes.index).first(expr->lanes.count))
      place.components.set(place.first + (expr->op == Op::Swizzle ? lane : lane / 4 * whole->columns + lane % 4));
    place.isExact = false;
    return place;
  }
  if (expr->op == Op::Field) {
    for (const ir::Field& field : whole->fields.first(expr->field)) place.first += field.type->components;
  } else if ((*expr)[1]->op == Op::Constant && (*expr)[1]->value >= 0 && (*expr)[1]->value < whole->memberCount()) {
    place.first += static_cast<std::uint32_t>((*expr)[1]->value) * expr->type->components;
  } else {
    return {place.variable, place.components, place.first, false};
  }
  place.components = run(place.first, expr->type->components);
  return place;
}

/// `o.uv.zw`: the first part of a value that has some of the components.
std::string describe(std::string name, const ir::Type* type, Components components) {
  const Components all = run(0, type->components);
  if ((components & all) == all || type->isMatrix() || type->isArray()) return name;
  for (const ir::Field& field : type->fields) {
    if ((components & run(0, field.type->components)).any())
      return describe(fmt::format("{}.{}", name, field.name), field.type, components);
    components >>= field.type->components;
  }
  name += '.';
  for (std::size_t i = 0; i < type->columns; ++i) name.append(components[i], "xyzw"[i]);
  return name;
}

class Flow {
 public:
  Flow(const ProgramInput& input, const std::unordered_set<const ir::Variable*>& unset, const ir::Function& function)
      : input_(input), unset_(unset), function_(function) {}

  void check() {
    // The body begins by clearing each `out` parameter.
    std::size_t cleared = 0;
    for (const ir::Variable* parameter : function_.parameters) {
      if (parameter->modifiers.isInput() || parameter->type->objects > 0) continue;
      ++cleared;
      track(parameter);
    }
    for (const Stmt* stmt : function_.body->children.subspan(cleared)) visit(stmt);
    leave();
  }

 private:
  /// What may be unwritten. Where control does not come, nothing is.
  using State = std::map<const ir::Variable*, Components>;

  void track(const ir::Variable* variable) {
    if (variable->type->components <= kMostComponents && variable->type->objects == 0 && state_.size() < kMostVariables)
      state_[variable] = run(0, variable->type->components);
  }

  void write(const Expr* expr) {
    const Place place = placeOf(expr);
    const auto found = state_.find(place.variable);
    if (found != state_.end() && (found->second &= ~place.components).none()) state_.erase(found);
  }

  void report(const ir::Variable* variable, Components components, Span span, std::string_view verb) {
    if (!reported_.insert(variable).second) return;
    input_.warn(DiagnosticKind::Uninitialized, span,
                fmt::format("`{}` may be {} before it is written",
                            describe(std::string(variable->name), variable->type, components), verb));
  }

  /// Unity's own code passes structs round half filled, so a part of an aggregate counts only where it is returned.
  void read(const Expr* expr, const Place& place, bool isReturned) {
    const auto found = state_.find(place.variable);
    const Components missing = found != state_.end() ? found->second & place.components : Components();
    const bool needsAll = isReturned || expr->op == Op::Swizzle || (place.isExact && expr->type->isNumeric());
    if (missing.any() && (needsAll || missing == place.components))
      report(place.variable, missing, expr->span, isReturned ? "returned" : "read");
  }

  void visit(const Expr* expr, bool isReturned = false) {
    if (const Place place = placeOf(expr); place.variable != nullptr) return read(expr, place, isReturned);
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      if (!writesOperand(expr, i)) visit((*expr)[i]);
    }
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      if (writesOperand(expr, i)) write((*expr)[i]);
    }
  }

  void leave() {
    for (const ir::Variable* parameter : function_.parameters) {
      if (state_.contains(parameter)) report(parameter, state_[parameter], parameter->span, "returned");
    }
    state_.clear();
  }

  void visitIf(const Stmt* stmt) {
    if (const std::optional<double> known = ir::foldUniform(stmt->value)) {
      const std::size_t taken = *known != 0 ? 0 : 1;
      if (taken < stmt->children.size()) visit(stmt->children[taken]);
      return;
    }
    State other = state_;
    visit(stmt->children[0]);
    std::swap(other, state_);
    if (stmt->children.size() > 1) visit(stmt->children[1]);
    for (const auto& [variable, components] : other) state_[variable] |= components;
  }

  /// Reads are checked as in the first round. Afterwards, all that any path writes counts as written.
  void visitRepeated(const Stmt* stmt) {
    State after = state_;
    for (const Stmt* child : stmt->children) visit(child);
    state_ = std::move(after);
    ir::forEachExpr(stmt, [&](const Expr* expr) {
      for (std::size_t i = 0; i < expr->operands.size(); ++i) {
        if (writesOperand(expr, i)) write((*expr)[i]);
      }
    });
  }

  void visit(const Stmt* stmt) {
    if (stmt->kind == StmtKind::Declare && unset_.contains(stmt->variable)) return track(stmt->variable);
    if (stmt->value != nullptr && stmt->kind != StmtKind::DoWhile) visit(stmt->value, stmt->kind == StmtKind::Return);
    switch (stmt->kind) {
      case StmtKind::Block:
        for (const Stmt* child : stmt->children) visit(child);
        return;
      case StmtKind::If: return visitIf(stmt);
      case StmtKind::Loop:
      case StmtKind::DoWhile:
      case StmtKind::Switch: return visitRepeated(stmt);
      case StmtKind::Return: return leave();
      case StmtKind::Break:
      case StmtKind::Continue:
      case StmtKind::Discard: return state_.clear();
      default: return;
    }
  }

  const ProgramInput& input_;
  const std::unordered_set<const ir::Variable*>& unset_;
  const ir::Function& function_;
  State state_;
  std::unordered_set<const ir::Variable*> reported_;
};

}  // namespace

void findUninitialized(const ProgramInput& input) {
  const std::unordered_set unset(input.annotations.unset.begin(), input.annotations.unset.end());
  for (const ir::Function* function : usersFunctions(input.module)) Flow(input, unset, *function).check();
}

}  // namespace shaderlab::lint
