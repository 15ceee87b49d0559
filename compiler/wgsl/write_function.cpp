#include <fmt/core.h>

#include <algorithm>

#include "compiler/wgsl/intrinsics.h"
#include "compiler/wgsl/spelling.h"

namespace shaderlab::wgsl {
namespace {

using ir::Expr;
using ir::Op;
using ir::Stmt;
using ir::StmtKind;
using Statements = std::span<const Stmt* const>;

/// Compilers count a statement and its block as a level each, and each `else if` as one, up to 127.
constexpr std::size_t kMostLevels = 120;

bool isLabel(const Stmt* stmt) { return stmt->kind == StmtKind::Label; }

/// The only `break` that a loop's step has, at its end.
bool isConditionalBreak(const Stmt* stmt) {
  if (stmt->kind != StmtKind::If || stmt->children.size() != 1) return false;
  const Statements then = stmt->children[0]->children;
  return then.size() == 1 && then[0]->kind == StmtKind::Break;
}

/// Whether it plainly never runs on past its end.
bool alwaysReturns(const Stmt* stmt) {
  if (stmt->kind == StmtKind::If)
    return stmt->children.size() == 2 && std::ranges::all_of(stmt->children, alwaysReturns);
  return stmt->kind == StmtKind::Return ||
         (stmt->kind == StmtKind::Block && std::ranges::any_of(stmt->children, alwaysReturns));
}

class StatementWriter {
 public:
  StatementWriter(Spelling& spelling, std::string& out) : spelling_(spelling), out_(out) {}

  void inside(Statements statements) {
    ++indent_;
    levels_ += 2;
    if (levels_ > kMostLevels) spelling_.features.add(Feature::DeepBranches);
    for (const Stmt* stmt : statements) {
      write(stmt);
      if (alwaysReturns(stmt)) break;  // Browsers warn of what follows.
    }
    levels_ -= 2;
    --indent_;
  }

 private:
  /// Indentation stops growing, or deep nesting would make the text quadratic.
  void line(std::string_view text, const Expr* value = nullptr, std::string_view after = "") {
    out_.append(std::min<std::size_t>(indent_, 16) * 2, ' ').append(text);
    if (value != nullptr) writeExpression(spelling_, value, out_);
    out_ += after;
  }

  void close(Statements statements) {
    inside(statements);
    line("}\n");
  }

  void declare(const ir::Variable* variable, const Expr* value) {
    const std::string& name = spelling_.setName(variable, spelling_.claimLocal(variable->name));
    if (value == nullptr) return line("var " + name + ": " + spelling_.type(variable->type) + ";\n");
    if (value->calls(ir::Intrinsic::AtomicCompareExchange)) return compareAndExchange(name, value);
    // A `let` that holds an array is copied for each index that is not constant.
    const bool isVar = spelling_.isWritten(variable) || variable->type->isArray();
    line((isVar ? "var " : "let ") + name + " = ", value, ";\n");
  }

  /// WGSL's may fail although the values are equal.
  void compareAndExchange(const std::string& old, const Expr* call) {
    const std::string attempt = spelling_.claimLocal("attempt");
    line("var " + old + ": " + spelling_.type(call->type) + ";\n");
    line("loop {\n");
    line("  let " + attempt + " = ", call, ";\n");
    line(fmt::format("  {} = {}.old_value;\n", old, attempt));
    line(fmt::format("  if {}.exchanged || {} != ", attempt, old), (*call)[1], " { break; }\n");
    line("}\n");
  }

  void branch(const Stmt* stmt) {
    const std::size_t levels = levels_;
    for (std::string_view head = "if "; stmt != nullptr; head = "} else if ", ++levels_) {
      line(head, stmt->value, " {\n");
      inside(stmt->children[0]->children);
      const Statements otherwise = stmt->children.size() > 1 ? stmt->children[1]->children : Statements();
      stmt = otherwise.size() == 1 && otherwise[0]->kind == StmtKind::If ? otherwise[0] : nullptr;
      if (stmt != nullptr || otherwise.empty()) continue;
      line("} else {\n");
      inside(otherwise);
    }
    levels_ = levels;
    line("}\n");
  }

  void loop(const Stmt* stmt) {
    Statements step = stmt->children.size() > 1 ? stmt->children[1]->children : Statements();
    const bool stepFitsInHead =
        step.empty() || (step.size() == 1 && step[0]->kind == StmtKind::Evaluate && step[0]->value->op == Op::Assign);
    if (stmt->kind == StmtKind::Loop && stepFitsInHead) {
      // A loop that cannot end is refused, unless it has a condition.
      line(step.empty() ? "while " : "for (; ", stmt->value, stmt->value == nullptr ? "true" : "");
      if (!step.empty()) writeExpression(spelling_, step[0]->value, out_ += "; ");
      out_ += step.empty() ? " {\n" : ") {\n";
      return close(stmt->children[0]->children);
    }
    const bool testsLast = stmt->kind == StmtKind::DoWhile;
    const Stmt* exit = !step.empty() && isConditionalBreak(step.back()) ? step.back() : nullptr;
    line("loop {\n");
    if (!testsLast && (stmt->value != nullptr || exit == nullptr))
      line("  if !(", stmt->value, stmt->value != nullptr ? ") { break; }\n" : "true) { break; }\n");
    inside(stmt->children[0]->children);
    ++indent_;
    line("continuing {\n");
    inside(step.first(step.size() - (exit != nullptr)));
    if (exit != nullptr) line("  break if ", exit->value, ";\n");
    if (testsLast) line("  break if !(", stmt->value, ");\n");
    line("}\n");
    --indent_;
    line("}\n");
  }

  /// No case runs on into the next, and one must be the default.
  void choose(const Stmt* stmt) {
    line("switch ", stmt->value, " {\n");
    ++indent_;
    bool hasDefault = false;
    for (auto at = stmt->children.begin(), end = stmt->children.end(); at != end;) {
      line("case ");
      for (const auto first = at; at != end && isLabel(*at); ++at) {
        out_.append(at != first ? ", " : "").append((*at)->value == nullptr ? "default" : "");
        if ((*at)->value != nullptr) writeExpression(spelling_, (*at)->value, out_);
        hasDefault = hasDefault || (*at)->value == nullptr;
      }
      out_ += ": {\n";
      const auto next = std::find_if(at, end, isLabel);
      ++levels_;
      close({at, next});
      --levels_;
      at = next;
    }
    if (!hasDefault) line("default: {}\n");
    --indent_;
    line("}\n");
  }

  void write(const Stmt* stmt) {
    const Expr* value = stmt->value;
    switch (stmt->kind) {
      case StmtKind::Evaluate:
        if (value->op != Op::Intrinsic || !formOf(value->intrinsic).text.empty()) line("", value, ";\n");
        return;
      case StmtKind::Declare: return declare(stmt->variable, value);
      case StmtKind::If: return branch(stmt);
      case StmtKind::Loop:
      case StmtKind::DoWhile: return loop(stmt);
      case StmtKind::Switch: return choose(stmt);
      case StmtKind::Break: return line("break;\n");
      case StmtKind::Continue: return line("continue;\n");
      case StmtKind::Discard: return line("discard;\n");
      case StmtKind::Return: return line(value != nullptr ? "return " : "return", value, ";\n");
      default: line("{\n"); return close(stmt->children);
    }
  }

  Spelling& spelling_;
  std::string& out_;
  std::size_t indent_ = 0;
  std::size_t levels_ = 0;
};

}  // namespace

void writeStatements(Spelling& spelling, const Stmt* block, std::string& out) {
  StatementWriter(spelling, out).inside(block->children);
}

void writeFunction(Spelling& spelling, const ir::Function& function, std::string& out) {
  spelling.beginFunction();
  out += "fn " + spelling.functions.at(&function) + '(';
  std::string copies;  // A parameter cannot be changed.
  for (const ir::Variable* parameter : function.parameters) {
    std::string type = spelling.type(parameter->type), name = spelling.claimLocal(parameter->name);
    spelling.setName(parameter, parameter->modifiers.isOutput() ? "(*" + name + ')' : name);
    if (parameter->modifiers.isOutput()) {
      type = fmt::format("ptr<function, {}>", type);
    } else if (spelling.isWritten(parameter)) {
      name = spelling.claimLocal(name.append("_in"));
      copies += fmt::format("  var {} = {};\n", spelling.name(parameter), name);
    }
    out.append(parameter != function.parameters.front() ? ", " : "").append(name).append(": ").append(type);
  }
  const bool returns = !function.result->isVoid();
  out += (returns ? ") -> " + spelling.type(function.result) : ")") + " {\n" + copies;
  writeStatements(spelling, function.body, out);
  if (returns && !alwaysReturns(function.body)) out += "  return " + spelling.type(function.result) + "();\n";
  out += "}\n";
}

}  // namespace shaderlab::wgsl
