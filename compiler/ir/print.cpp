#include "compiler/ir/print.h"

#include <fmt/core.h>

#include <algorithm>

namespace shaderlab::ir {
namespace {

constexpr std::string_view kOps[] = {
    "",      "zero",      "",       "field",  "index",   "swizzle", "elements", "convert",  "bitcast",
    "splat", "construct", "negate", "!",      "~",       "+",       "-",        "*",        "/",
    "%",     "&",         "|",      "^",      "<<",      ">>",      "&&",       "||",       "<",
    "<=",    ">",         ">=",     "==",     "!=",      "select",  "=",        "sequence", "call",
    "",      "texture",   "word",   "length", "counter", "column",  "columns"};
static_assert(std::size(kOps) == static_cast<std::size_t>(Op::Columns) + 1);

constexpr std::string_view kActions[] = {"sample", "gather", "load", "store", "size", "levels", "samples", "lod"};
constexpr std::string_view kStatements[] = {"block",  "",     "let",   "if",       "loop",    "do",
                                            "switch", "case", "break", "continue", "discard", "return"};

std::string nameOf(const Variable* variable) {
  return variable->storage == Storage::Temporary ? fmt::format("%{}", variable->id) : std::string(variable->name);
}

std::string detailOf(const Expr* expr) {
  std::string lanes = " ";
  switch (expr->op) {
    case Op::Field: return fmt::format(" {}", (*expr)[0]->type->fields[expr->field].name);
    case Op::Swizzle:
    case Op::Elements:
      for (const std::uint8_t lane : std::span(expr->lanes.index).first(expr->lanes.count)) {
        lanes += expr->op == Op::Swizzle ? std::string(1, "xyzw"[lane]) : fmt::format("_m{}{}", lane / 4, lane % 4);
      }
      return lanes;
    case Op::Call: return fmt::format(" {}", expr->function->name);
    case Op::Intrinsic:
      return std::string(signatureOf(expr->intrinsic).name.empty() ? "stream" : signatureOf(expr->intrinsic).name);
    case Op::Texture: return fmt::format(" {}", kActions[static_cast<std::size_t>(expr->texture.action)]);
    default:
      return expr->op == Op::Zero || (expr->op >= Op::Convert && expr->op <= Op::Construct) ? ' ' + nameOf(expr->type)
                                                                                            : "";
  }
}

void print(const Expr* expr, std::string& out) {
  if (expr->op == Op::Constant || expr->op == Op::Variable) {
    out += expr->op == Op::Variable ? nameOf(expr->variable) : fmt::format("{}:{}", expr->value, nameOf(expr->type));
    return;
  }
  out.append("(").append(kOps[static_cast<std::size_t>(expr->op)]).append(detailOf(expr));
  for (const Expr* operand : expr->operands) print(operand, out += ' ');
  out += ')';
}

void print(const Stmt* stmt, std::size_t depth, std::string& out) {
  out.append(std::min<std::size_t>(depth, 16) * 2, ' ').append(kStatements[static_cast<std::size_t>(stmt->kind)]);
  if (stmt->variable != nullptr) out += fmt::format(" {}: {}", stmt->variable->name, nameOf(stmt->variable->type));
  if (stmt->value != nullptr) print(stmt->value, out += stmt->kind == StmtKind::Evaluate ? "" : " ");
  if (stmt->step != nullptr) print(stmt->step, out += " step ");
  out += '\n';
  for (const Stmt* child : stmt->children) print(child, depth + 1, out);
}

}  // namespace

std::string print(const Expr* expr) {
  std::string out;
  print(expr, out);
  return out;
}

std::string print(const Module& module) {
  std::string out;
  for (const Function& function : module.functions) {
    if (function.body == nullptr) continue;
    out.append("function ").append(function.name).append("(");
    for (const Variable* parameter : function.parameters) {
      out += fmt::format("{}{}{}: {}", parameter != function.parameters[0] ? ", " : "",
                         !parameter->modifiers.isOutput() ? ""
                         : parameter->modifiers.isInput() ? "inout "
                                                          : "out ",
                         parameter->name, nameOf(parameter->type));
    }
    out += "): " + nameOf(function.result) + '\n';
    for (const Stmt* stmt : function.body->children) print(stmt, 1, out);
  }
  return out;
}

}  // namespace shaderlab::ir
