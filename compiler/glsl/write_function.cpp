#include "compiler/glsl/write_function.h"

#include <algorithm>
#include <unordered_set>

#include "compiler/ir/walk.h"
#include "compiler/lower/columns.h"

namespace shaderlab::glsl {
namespace {

using ir::Expr;
using ir::Stmt;
using ir::StmtKind;

constexpr std::array<std::string_view, 5> kHints = {"", "[[unroll]] ", "[[dont_unroll]] ", "[[flatten]] ",
                                                    "[[dont_flatten]] "};

std::unordered_set<const ir::Variable*> writtenParametersOf(const ir::Function& function) {
  std::unordered_set<const ir::Variable*> written;
  ir::forEachExpr(function.body, [&](const Expr* expr) {
    ir::forEachWritten(expr, [&](const ir::Variable* variable) {
      if (variable->storage == ir::Storage::Parameter) written.insert(variable);
    });
  });
  return written;
}

/// As a value, it would be copied whole for each index that is not constant.
bool holdsArray(const ir::Type* type) {
  return type->isArray() || (type->isMatrix() && !lower::isNativeMatrix(type)) ||
         std::any_of(type->fields.begin(), type->fields.end(),
                     [](const ir::Field& field) { return holdsArray(field.type); });
}

class FunctionWriter {
 public:
  FunctionWriter(Spelling& spelling, std::string& out) : spelling_(spelling), out_(out) {}

  void write(const ir::Function& function) {
    spelling_.beginFunction();
    out_.append(spelling_.qualifiedType(function.result, function.modifiers))
        .append(" ")
        .append(spelling_.functions.at(&function))
        .append("(");
    const std::unordered_set<const ir::Variable*> written = writtenParametersOf(function);
    for (const ir::Variable* parameter : function.parameters) {
      if (parameter != function.parameters.front()) out_ += ", ";
      if (parameter->modifiers.isOutput()) {
        out_ += parameter->modifiers.isInput() ? "inout " : "out ";
      } else if (!written.contains(parameter) && !holdsArray(parameter->type)) {
        out_ += "const ";  // glslang passes it as a value, where it would copy any other into a variable.
      }
      declare(parameter);
    }
    out_ += ") ";
    block(function.body);
  }

 private:
  /// Indentation stops growing, or deep nesting would make the text quadratic.
  void line(std::string_view text) { out_.append(std::min<std::size_t>(depth_, 16) * 2, ' ').append(text); }
  void expression(const Expr* expr) { writeExpression(spelling_, expr, out_); }

  void declare(const ir::Variable* variable) {
    out_.append(spelling_.qualifiedType(variable->type, variable->modifiers)).append(" ");
    out_ += spelling_.nameLocal(variable);
  }

  void finish(std::string_view before, const Expr* value, std::string_view after) {
    out_ += before;
    if (value != nullptr) expression(value);
    out_ += after;
  }

  void headed(std::string_view before, const Expr* value, std::string_view after) {
    line("");
    finish(before, value, after);
  }

  void block(const Stmt* stmt, std::string_view end = "}\n") {
    out_ += "{\n";
    ++depth_;
    for (const Stmt* child : stmt->children) statement(child);
    --depth_;
    line(end);
  }

  void statement(const Stmt* stmt) {
    const std::string hint(kHints[static_cast<std::size_t>(stmt->hint)]);
    const Expr* value = stmt->value;
    switch (stmt->kind) {
      case StmtKind::Evaluate: return headed("", value, ";\n");
      case StmtKind::Declare:
        line("");
        declare(stmt->variable);
        return finish(value != nullptr ? " = " : "", value, ";\n");
      case StmtKind::If:
        headed(hint + "if (", value, ") ");
        if (stmt->children.size() > 1) block(stmt->children[0], "} else ");
        return block(stmt->children.back());
      case StmtKind::Loop:
        headed(hint + "for (; ", value, "; ");
        for (std::size_t i = 0; stmt->children.size() > 1 && i < stmt->children[1]->children.size(); ++i)
          finish(i > 0 ? ", " : "", stmt->children[1]->children[i]->value, "");
        out_ += ") ";
        return block(stmt->children[0]);
      case StmtKind::DoWhile:
        line(hint + "do ");
        block(stmt->children[0], "} while (");
        return finish("", value, ");\n");
      case StmtKind::Switch: headed(hint + "switch (", value, ") "); return block(stmt);
      case StmtKind::Label: return headed(value != nullptr ? "case " : "default", value, ":\n");
      case StmtKind::Break: return line("break;\n");
      case StmtKind::Continue: return line("continue;\n");
      case StmtKind::Discard: return line("discard;\n");
      case StmtKind::Return: return headed("return ", value, ";\n");
      default: line(""); return block(stmt);
    }
  }

  Spelling& spelling_;
  std::string& out_;
  std::size_t depth_ = 0;
};

}  // namespace

void writeFunction(Spelling& spelling, const ir::Function& function, std::string& out) {
  FunctionWriter(spelling, out).write(function);
}

}  // namespace shaderlab::glsl
