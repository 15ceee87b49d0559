#include <fmt/core.h>

#include <bit>
#include <cassert>
#include <cfloat>
#include <cmath>

#include "compiler/ir/builder.h"
#include "compiler/lower/columns.h"
#include "compiler/wgsl/intrinsics.h"
#include "compiler/wgsl/spelling.h"

namespace shaderlab::wgsl {
namespace {

using ir::Expr;
using ir::Op;
using ir::Scalar;

/// How tightly an expression binds. WGSL gives no order to the bitwise operators, shifts and comparisons, and takes
/// `a < b, c > d` for a template, so those stand bare only as a whole statement's value.
enum class Binding : std::uint8_t { Whole, Argument, Sum, Product, Prefix, Postfix };

/// From `Op::Add` on. On `bool`, `&` and `|` evaluate both operands, as Direct3D does.
constexpr std::string_view kOperators[] = {" + ",  " - ", " * ", " / ", " % ",  " & ", " | ",  " ^ ",  " << ",
                                           " >> ", " & ", " | ", " < ", " <= ", " > ", " >= ", " == ", " != "};
static_assert(std::size(kOperators) == static_cast<int>(Op::NotEqual) - static_cast<int>(Op::Add) + 1);

constexpr std::size_t kLongestTable = 32767;

class ExpressionWriter {
 public:
  ExpressionWriter(Spelling& spelling, std::string& out) : spelling_(spelling), out_(out) {}

  /// Writes it so that it binds at least as tightly as `least`.
  void write(const Expr* expr, Binding least) {
    if (expr->type->scalar == Scalar::Double) spelling_.features.add(Feature::Doubles);
    if (lower::isItsOperand(expr)) return write((*expr)[0], least);
    if (!isAtomicPlace(expr)) return writePlain(expr, least);
    out_ += "atomicLoad(";
    pointer(expr);
    out_ += ')';
  }

 private:
  bool isAtomicPlace(const Expr* expr) const {
    const bool isPlace = expr->op == Op::Variable || expr->op == Op::Index || expr->op == Op::BufferWord;
    if (!isPlace || expr->type->isObject() || !spelling_.isAtomic(variableOf(expr))) return false;
    if (!expr->type->isSingle()) spelling_.features.add(Feature::PartlyAtomic);
    return true;
  }

  /// To an element of a buffer or of `groupshared` arrays.
  void pointer(const Expr* place, std::string_view before = "&") {
    if (place->op != Op::Index && place->op != Op::BufferWord) {
      out_ += before;
      return writePlain(place, Binding::Postfix);
    }
    pointer((*place)[0], before);
    subscript((*place)[1]);
  }

  void writePlain(const Expr* expr, Binding least) {
    switch (expr->op) {
      case Op::Constant: return literal(expr->type->scalar, expr->value, least);
      case Op::Zero: return call(spelling_.type(expr->type), {});
      case Op::Variable: out_ += spelling_.name(expr->variable); return;
      case Op::Field:
        write((*expr)[0], Binding::Postfix);
        out_.append(".").append(spelling_.field((*expr)[0]->type, expr->field));
        return;
      case Op::Index:
      case Op::Column:
      case Op::BufferWord: write((*expr)[0], Binding::Postfix); return subscript((*expr)[1]);
      case Op::Swizzle: return swizzle(expr);
      case Op::Bitcast: return call("bitcast<" + spelling_.type(expr->type) + '>', expr->operands);
      case Op::Convert:
      case Op::Splat:
      case Op::Columns:
      case Op::Construct:
        if (expr->operands.size() > kLongestTable) spelling_.features.add(Feature::LongTables);
        return call(spelling_.type(expr->type), expr->operands);
      case Op::Negate: return prefix('-', expr, least);
      case Op::Complement: return prefix('~', expr, least);
      case Op::Not: return prefix('!', expr, least);
      case Op::Select: return select(expr);
      case Op::Assign: return assign((*expr)[0], (*expr)[1]);
      case Op::Call: return callFunction(expr);
      case Op::Intrinsic: return intrinsic(expr, least);
      case Op::Texture: return writeTextureCall(spelling_, expr, out_);
      case Op::BufferLength: out_ += "arrayLength(&" + spelling_.name((*expr)[0]->variable) + ')'; return;
      default: return binary(expr, least);
    }
  }

  void literal(Scalar scalar, double value, Binding least) {
    const auto single = static_cast<float>(value);
    std::string text;
    if (scalar == Scalar::Bool) {
      text = value != 0 ? "true" : "false";
    } else if (isInteger(scalar)) {
      text = std::to_string(static_cast<std::int64_t>(value)) + (scalar == Scalar::Uint ? "u" : "");
    } else if (!std::isfinite(single)) {
      spelling_.makesFloatsFromBits = true;
      // A NaN's sign depends on the processor that made it.
      text =
          fmt::format("float_from_bits({:#x})", std::isnan(single) ? 0x7FC00000 : std::bit_cast<std::uint32_t>(single));
    } else {
      // The shortest digits of the largest float are those of a number that is larger still.
      text = std::abs(single) == FLT_MAX ? fmt::format("{}", static_cast<double>(single)) : fmt::format("{}", single);
      if (text.find_first_of(".e") == std::string::npos) text += ".0";
    }
    out_ += text[0] == '-' && least > Binding::Argument ? '(' + text + ')' : text;
  }

  void call(std::string_view name, ir::Exprs arguments) {
    out_.append(name).append("(");
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      if (i > 0) out_ += ", ";
      write(arguments[i], Binding::Argument);
    }
    out_ += ')';
  }

  void callFunction(const Expr* expr) {
    out_.append(spelling_.functions.at(expr->function)).append("(");
    for (std::size_t i = 0; i < expr->operands.size(); ++i) {
      if (i > 0) out_ += ", ";
      if (!writesOperand(expr, i)) {
        write((*expr)[i], Binding::Argument);
      } else if (const std::string& name = spelling_.name((*expr)[i]->variable); name.starts_with("(*")) {
        out_ += name.substr(2, name.size() - 3);
      } else {
        out_ += '&' + name;
      }
    }
    out_ += ')';
  }

  void subscript(const Expr* position) {
    out_ += '[';
    write(position, Binding::Whole);
    out_ += ']';
  }

  void swizzle(const Expr* expr) {
    if ((*expr)[0]->type->isSingle()) return call(spelling_.type(expr->type), expr->operands);
    write((*expr)[0], Binding::Postfix);
    out_ += '.';
    for (const std::uint8_t lane : std::span(expr->lanes.index).first(expr->lanes.count)) out_ += "xyzw"[lane];
  }

  void prefix(char op, const Expr* expr, Binding least) {
    out_.append(least > Binding::Prefix ? "(" : "").push_back(op);
    write((*expr)[0], Binding::Postfix);
    out_ += least > Binding::Prefix ? ")" : "";
  }

  void select(const Expr* expr) {
    if (expr->type->isScalarOrVector()) return call("select", std::array{(*expr)[2], (*expr)[1], (*expr)[0]});
    call("array", std::array{(*expr)[2], (*expr)[1]});
    call("[u32", expr->operands.first(1));
    out_ += ']';
  }

  void assign(const Expr* place, const Expr* value) {
    const bool isAtomic = isAtomicPlace(place);
    if (isAtomic) {
      pointer(place, "atomicStore(&");
    } else {
      write(place, Binding::Whole);
    }
    out_ += isAtomic ? ", " : " = ";
    write(value, Binding::Whole);
    out_ += isAtomic ? ")" : "";
  }

  void binary(const Expr* expr, Binding least) {
    assert(isBinary(expr->op));
    const Expr* left = (*expr)[0];
    const Expr* right = (*expr)[1];
    const bool isArithmetic = expr->op <= Op::Remainder;
    // Arithmetic takes a scalar beside a vector.
    if (isArithmetic && right->op == Op::Splat) {
      right = (*right)[0];
    } else if (isArithmetic && left->op == Op::Splat) {
      left = (*left)[0];
    }
    const Binding own = !isArithmetic ? Binding::Whole : expr->op <= Op::Subtract ? Binding::Sum : Binding::Product;
    const Binding operands = isArithmetic ? own : isComparison(expr->op) ? Binding::Sum : Binding::Prefix;
    if (least > own) out_ += '(';
    write(left, operands);
    out_ += kOperators[static_cast<int>(expr->op) - static_cast<int>(Op::Add)];
    write(right, isArithmetic ? static_cast<Binding>(static_cast<int>(own) + 1) : operands);
    if (least > own) out_ += ')';
  }

  void intrinsic(const Expr* expr, Binding least) {
    formOf(expr->intrinsic).expand(least <= Binding::Argument, out_, [&](char hole, bool standsAlone) {
      if (hole == 'P') {
        pointer((*expr)[0]);
      } else if (hole == 'R' || hole == 'U') {
        out_ += spelling_.type(hole == 'R' ? expr->type : withScalar(expr->type, Scalar::Uint));
      } else {
        write((*expr)[hole - '0'], standsAlone ? Binding::Argument : Binding::Postfix);
      }
    });
  }

  Spelling& spelling_;
  std::string& out_;
};

}  // namespace

void writeExpression(Spelling& spelling, const Expr* expr, std::string& out, Position position) {
  constexpr Binding kLeast[] = {Binding::Whole, Binding::Argument, Binding::Postfix};
  ExpressionWriter(spelling, out).write(expr, kLeast[static_cast<std::size_t>(position)]);
}

}  // namespace shaderlab::wgsl
