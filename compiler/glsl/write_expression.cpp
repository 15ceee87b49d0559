#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "compiler/glsl/intrinsics.h"
#include "compiler/glsl/spelling.h"
#include "compiler/glsl/write_layout.h"
#include "compiler/lower/columns.h"

namespace shaderlab::glsl {
namespace {

using ir::Expr;
using ir::Op;
using ir::Scalar;

/// How tightly an expression binds. Parentheses are a good part of glslang's time, so there are few that are not
/// needed.
enum class Binding : std::uint8_t { Argument, Other, Sum, Product, Prefix, Postfix };

struct OperatorForm {
  std::string_view infix;
  Binding binding = Binding::Other;
  std::string_view forVectors;
};

/// From `Op::Add` on.
constexpr OperatorForm kOperators[] = {
    {" + ", Binding::Sum},
    {" - ", Binding::Sum},
    {" * ", Binding::Product},
    {" / ", Binding::Product},
    {" % ", Binding::Product},
    {" & "},
    {" | "},
    {" ^ "},
    {" << "},
    {" >> "},
    {" && "},
    {" || "},
    {" < ", Binding::Other, "lessThan"},
    {" <= ", Binding::Other, "lessThanEqual"},
    {" > ", Binding::Other, "greaterThan"},
    {" >= ", Binding::Other, "greaterThanEqual"},
    {" == ", Binding::Other, "equal"},
    {" != ", Binding::Other, "notEqual"},
};
static_assert(std::size(kOperators) == static_cast<int>(Op::NotEqual) - static_cast<int>(Op::Add) + 1);

std::string literal(Scalar scalar, double value) {
  if (scalar == Scalar::Bool) return value != 0 ? "true" : "false";
  if (scalar == Scalar::Uint) return std::to_string(static_cast<std::uint32_t>(value)) + 'u';
  if (scalar == Scalar::Int && value == INT32_MIN) return "(-2147483647 - 1)";
  const auto single = static_cast<float>(value);
  if (std::isnan(value)) return "(0.0 / 0.0)";
  if (scalar == Scalar::Double ? std::isinf(value) : std::isinf(single))
    return value > 0 ? "(1.0 / 0.0)" : "(-1.0 / 0.0)";
  // glslang folds constants in double precision, as FXC does, so it gets every digit.
  std::string text = fmt::format("{}", value);
  if (scalar != Scalar::Int && text.find_first_of(".e") == std::string::npos) text += ".0";
  if (scalar == Scalar::Double) text += "lf";
  return text[0] == '-' ? '(' + text + ')' : text;
}

class ExpressionWriter {
 public:
  ExpressionWriter(Spelling& spelling, std::string& out) : spelling_(spelling), out_(out) {}

  /// Writes it so that it binds at least as tightly as `least`.
  void write(const Expr* expr, Binding least) {
    if (expr->type->scalar == Scalar::Double) spelling_.features.add(Feature::Doubles);
    if (lower::isItsOperand(expr)) return write((*expr)[0], least);
    switch (expr->op) {
      case Op::Constant: out_ += literal(expr->type->scalar, expr->value); return;
      case Op::Zero: out_ += spelling_.zero(expr->type); return;
      case Op::Variable:
        out_ += expr->variable->storage == ir::Storage::Builtin
                    ? nameOf(expr->variable->builtin, spelling_.program.stage)
                    : spelling_.name(expr->variable);
        return;
      case Op::Field:
        write((*expr)[0], Binding::Postfix);
        out_.append(".").append(spelling_.field((*expr)[0]->type, expr->field));
        return;
      case Op::Index:
      case Op::Column:
      case Op::BufferWord: return subscript(expr);
      case Op::Swizzle: return swizzle(expr);
      case Op::Bitcast: return bitcast(expr);
      case Op::Convert:
      case Op::Splat:
      case Op::Columns:
      case Op::Construct: return call(spelling_.type(expr->type), expr->operands);
      case Op::Negate: return prefix('-', expr, least);
      case Op::Complement: return prefix('~', expr, least);
      case Op::Not: return expr->type->isSingle() ? prefix('!', expr, least) : call("not", expr->operands);
      case Op::Select: return select(expr);
      case Op::Assign: return infix((*expr)[0], {" = ", Binding::Argument}, (*expr)[1], least);
      case Op::Call: return call(spelling_.functions.at(expr->function), expr->operands);
      case Op::Intrinsic: return intrinsic(expr, least);
      case Op::Texture: return writeTextureCall(spelling_, expr, out_);
      case Op::BufferLength: out_ += "uint(" + spelling_.name((*expr)[0]->variable) + ".length())"; return;
      default: return binary(expr, least);
    }
  }

 private:
  void call(std::string_view name, ir::Exprs arguments, std::string_view end = ")") {
    out_.append(name).append("(");
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (i > 0) out_ += ", ";
      write(arguments[i], Binding::Argument);
    }
    out_ += end;
  }

  void prefix(char op, const Expr* expr, Binding least) {
    if (least > Binding::Prefix) out_ += '(';
    out_ += op;
    write((*expr)[0], Binding::Postfix);
    if (least > Binding::Prefix) out_ += ')';
  }

  void infix(const Expr* left, const OperatorForm& form, const Expr* right, Binding least) {
    if (least > form.binding) out_ += '(';
    write(left, std::max(form.binding, Binding::Sum));
    out_ += form.infix;
    write(right, static_cast<Binding>(static_cast<int>(form.binding) + 1));
    if (least > form.binding) out_ += ')';
  }

  void subscript(const Expr* expr) {
    write((*expr)[0], Binding::Postfix);
    out_ += '[';
    write((*expr)[1], Binding::Argument);
    out_ += ']';
  }

  void swizzle(const Expr* expr) {
    if ((*expr)[0]->type->isSingle()) return call(spelling_.type(expr->type), expr->operands);
    write((*expr)[0], Binding::Postfix);
    out_ += '.';
    for (std::uint8_t i = 0; i < expr->lanes.count; ++i) out_ += "xyzw"[expr->lanes.index[i]];
  }

  void bitcast(const Expr* expr) {
    const Scalar from = (*expr)[0]->type->scalar;
    const Scalar to = expr->type->scalar;
    call(to == Scalar::Int     ? "floatBitsToInt"
         : to == Scalar::Uint  ? "floatBitsToUint"
         : from == Scalar::Int ? "intBitsToFloat"
                               : "uintBitsToFloat",
         expr->operands);
  }

  void select(const Expr* expr) {
    if (!expr->type->isScalarOrVector()) {
      out_ += '(';
      write((*expr)[0], Binding::Sum);
      out_ += " ? ";
      write((*expr)[1], Binding::Sum);
      out_ += " : ";
      write((*expr)[2], Binding::Sum);
      out_ += ')';
      return;
    }
    call("mix", std::array{(*expr)[2], (*expr)[1]}, ", ");
    if ((*expr)[0]->type->components == expr->type->components) {
      write((*expr)[0], Binding::Argument);
    } else {
      call(spelling_.type(withScalar(expr->type, Scalar::Bool)), expr->operands.first(1));
    }
    out_ += ')';
  }

  void binary(const Expr* expr, Binding least) {
    assert(isBinary(expr->op));
    const OperatorForm& form = kOperators[static_cast<int>(expr->op) - static_cast<int>(Op::Add)];
    if (isComparison(expr->op) && !expr->type->isSingle()) return call(form.forVectors, expr->operands);
    const Expr* left = (*expr)[0];
    const Expr* right = (*expr)[1];
    // A vector times a scalar is one instruction.
    if (expr->op == Op::Multiply && right->op == Op::Splat) {
      right = (*right)[0];
    } else if (expr->op == Op::Multiply && left->op == Op::Splat) {
      left = (*left)[0];
    }
    infix(left, form, right, least);
  }

  void atomic(const Expr* expr, std::string_view operation) {
    const Expr* place = (*expr)[0];
    if (place->op != Op::Index || !(*place)[0]->type->isObject())
      return call("atomic" + std::string(operation), expr->operands);
    spelling_.features.add(Feature::ImageAtomics);
    std::vector<const Expr*> arguments(place->operands.begin(), place->operands.end());
    arguments.insert(arguments.end(), expr->operands.begin() + 1, expr->operands.end());
    call("imageAtomic" + std::string(operation), arguments);
  }

  void intrinsic(const Expr* expr, Binding least) {
    const IntrinsicForm& form = formOf(expr->intrinsic);
    spelling_.features.add(form.feature);
    if (isAtomic(expr->intrinsic)) return atomic(expr, form.text);
    if (expr->intrinsic == ir::Intrinsic::Saturate) spelling_.saturated.insert(spelling_.type(expr->type));
    assert(!form.text.empty());
    form.expand(least == Binding::Argument, out_, [&](char hole, bool isArgument) {
      if (hole == 'T' || hole == 'R') {
        out_ += spelling_.type(hole == 'R' ? expr->type : (*expr)[0]->type);
      } else {
        write((*expr)[hole - '0'], isArgument ? Binding::Argument : Binding::Postfix);
      }
    });
  }

  Spelling& spelling_;
  std::string& out_;
};

}  // namespace

void writeExpression(Spelling& spelling, const Expr* expr, std::string& out) {
  ExpressionWriter(spelling, out).write(expr, Binding::Argument);
}

}  // namespace shaderlab::glsl
