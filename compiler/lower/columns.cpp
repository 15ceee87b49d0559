#include "compiler/lower/columns.h"

#include <algorithm>

#include "compiler/lower/rewrite.h"

namespace shaderlab::lower {
namespace {

using ir::Intrinsic;

class MatrixLowering {
 public:
  explicit MatrixLowering(StageProgram& program) : program_(program), build_(*program.module) {}

  void run() {
    rewriteExpressions(program_, build_, [&](const Expr* expr) { return lower(expr); });
  }

 private:
  struct Cell {
    const Expr* row;
    const Expr* column;
  };

  /// Some elements of a matrix.
  struct Picks {
    const Expr* matrix = nullptr;
    std::vector<Cell> cells;
  };

  static bool isRow(const Expr* expr) {
    if (expr->op != Op::Elements) return expr->op == Op::Index && (*expr)[0]->type->isMatrix();
    for (std::uint8_t i = 0; i < expr->lanes.count; ++i) {
      if (expr->lanes.index[i] != expr->lanes.index[0] / 4 * 4 + i) return false;
    }
    return true;
  }

  static bool picksElements(const Expr* expr) {
    if (expr->op == Op::Elements || isRow(expr)) return true;
    return expr->op == Op::Index ? isRow((*expr)[0]) : expr->op == Op::Swizzle && picksElements((*expr)[0]);
  }

  Picks pick(const Expr* expr, ir::Sequence& steps, bool asPlace) {
    Picks picks;
    if ((*expr)[0]->type->isMatrix()) {
      const Expr* matrix = lower((*expr)[0]);
      picks.matrix = asPlace || rootOf(matrix)->op == Op::Variable ? steps.bindPlace(matrix) : steps.bind(matrix);
      const Expr* row = expr->op == Op::Index ? steps.bind(lower((*expr)[1])) : nullptr;
      for (std::uint32_t i = 0; i < expr->type->components; ++i) {
        picks.cells.push_back(
            row != nullptr ? Cell{row, build_.integer(i)}
                           : Cell{build_.integer(expr->lanes.index[i] / 4), build_.integer(expr->lanes.index[i] % 4)});
      }
      return picks;
    }
    const Picks whole = pick((*expr)[0], steps, asPlace);
    picks.matrix = whole.matrix;
    if (expr->op == Op::Index) picks.cells.push_back({whole.cells[0].row, steps.bind(lower((*expr)[1]))});
    for (std::uint8_t i = 0; expr->op == Op::Swizzle && i < expr->lanes.count; ++i)
      picks.cells.push_back(whole.cells[expr->lanes.index[i]]);
    return picks;
  }

  const Expr* column(const Expr* matrix, const Expr* position) {
    const Type* type = ir::vectorType(matrix->type->scalar, matrix->type->rows);
    return matrix->op == Op::Zero ? build_.zero(type) : build_.make(Op::Column, type, {matrix, position});
  }
  const Expr* column(const Expr* matrix, unsigned position) { return column(matrix, build_.integer(position)); }

  const Expr* element(const Expr* matrix, Cell cell) {
    const Expr* whole = column(matrix, cell.column);
    return matrix->type->rows == 1 ? whole : build_.index(whole, cell.row);
  }

  template <class MakeColumn>
  const Expr* fromColumns(const Type* type, MakeColumn makeColumn) {
    std::vector<const Expr*> columns;
    for (unsigned i = 0; i < type->columns; ++i) columns.push_back(makeColumn(i));
    return build_.make(Op::Columns, type, columns);
  }

  template <class MakeElement>
  const Expr* vectorOf(Scalar scalar, unsigned length, MakeElement makeElement) {
    std::vector<const Expr*> elements;
    for (unsigned i = 0; i < length; ++i) elements.push_back(makeElement(i));
    return build_.construct(ir::vectorType(scalar, length), elements);
  }

  const Expr* readPicks(const Expr* expr) {
    ir::Sequence steps(build_);
    const Picks picks = pick(expr, steps, false);
    const bool inOneColumn = std::all_of(picks.cells.begin(), picks.cells.end(), [&](const Cell& cell) {
      return cell.row->op == Op::Constant && cell.column->op == Op::Constant &&
             cell.column->value == picks.cells[0].column->value;
    });
    const Expr* value = nullptr;
    if (inOneColumn) {
      ir::Lanes lanes{};
      for (const Cell& cell : picks.cells) lanes.index[lanes.count++] = static_cast<std::uint8_t>(cell.row->value);
      value = build_.swizzle(column(picks.matrix, picks.cells[0].column), lanes);
    } else {
      value = vectorOf(expr->type->scalar, picks.cells.size(),
                       [&](unsigned i) { return element(picks.matrix, picks.cells[i]); });
    }
    return steps.finish(value->type == expr->type ? value : build_.splat(value, expr->type));
  }

  const Expr* writePicks(const Expr* assignment) {
    ir::Sequence steps(build_);
    const Picks picks = pick((*assignment)[0], steps, true);
    const Expr* value = lower((*assignment)[1]);
    if (picks.cells.size() > 1) value = steps.save(value);
    for (unsigned i = 0; i < picks.cells.size(); ++i)
      steps.add(build_.assign(element(picks.matrix, picks.cells[i]), build_.lanes(value, i)));
    return steps.finish();
  }

  const Expr* lower(const Expr* expr) {
    build_.span = expr->span;
    if (picksElements(expr)) return readPicks(expr);
    if (expr->op == Op::Assign && picksElements((*expr)[0])) return writePicks(expr);
    if (expr->op == Op::Assign && (*expr)[0]->op == Op::Index && picksElements((*(*expr)[0])[0])) {
      program_.reporter->fatal(DiagnosticKind::Unsupported, expr->span,
                               "a matrix swizzle cannot be written to at a variable index");
    }
    expr = ir::mapOperands(build_, expr, [&](const Expr* operand) { return lower(operand); });
    if (expr->calls(Intrinsic::Mul)) return multiply(expr);
    if (!expr->type->isMatrix()) return expr;
    if (expr->calls(Intrinsic::Transpose)) return transpose(expr);
    if (expr->op == Op::Construct) return fromRows(expr);
    const bool perComponent = (expr->op >= Op::Convert && expr->op <= Op::NotEqual) || expr->op == Op::Intrinsic ||
                              (expr->op == Op::Select && (*expr)[0]->type->isMatrix());
    return perComponent ? byColumn(expr) : expr;
  }

  const Expr* byColumn(const Expr* expr) {
    const Type* type = ir::vectorType(expr->type->scalar, expr->type->rows);
    if (expr->op == Op::Convert &&
        withScalar((*expr)[0]->type, stored((*expr)[0]->type->scalar)) == withScalar(expr->type, stored(type->scalar)))
      return expr;
    // Where a target can truncate a matrix, that takes fewer instructions than column by column.
    if (expr->op == Op::Convert && isNativeMatrix(expr->type) && isNativeMatrix((*expr)[0]->type)) return expr;
    ir::Sequence steps(build_);
    std::vector<const Expr*> operands;
    for (const Expr* operand : expr->operands) operands.push_back(steps.bind(operand));
    return steps.finish(fromColumns(expr->type, [&](unsigned i) {
      if (expr->op == Op::Splat) return build_.splat(operands[0], type);
      if (expr->op == Op::Convert)
        return build_.convert(build_.lanes(column(operands[0], i), 0, type->components), type->scalar);
      std::vector<const Expr*> columns;
      columns.reserve(operands.size());
      for (const Expr* operand : operands) columns.push_back(column(operand, i));
      Expr model = *expr;
      model.type = type;
      return build_.make(model, columns);
    }));
  }

  const Expr* fromRows(const Expr* expr) {
    const Type* type = expr->type;
    const bool spelledOut =
        !expr->writes && std::all_of(expr->operands.begin(), expr->operands.end(), [&](const Expr* row) {
          return row->op == Op::Construct && row->operands.size() == type->columns;
        });
    if (isNativeMatrix(type) && !spelledOut) {
      const Expr* transposed =
          build_.make(Op::Columns, ir::matrixType(type->scalar, type->columns, type->rows), expr->operands);
      return build_.intrinsic(Intrinsic::Transpose, type, {&transposed, 1});
    }
    ir::Sequence steps(build_);
    std::vector<const Expr*> rows;
    for (const Expr* row : expr->operands) rows.push_back(spelledOut ? row : steps.bind(row));
    return steps.finish(fromColumns(type, [&](unsigned c) {
      return vectorOf(type->scalar, type->rows,
                      [&](unsigned r) { return spelledOut ? (*rows[r])[c] : build_.lanes(rows[r], c); });
    }));
  }

  const Expr* transpose(const Expr* expr) {
    const Expr* matrix = (*expr)[0];
    if (isNativeMatrix(expr->type)) return matrix->calls(Intrinsic::Transpose) ? (*matrix)[0] : expr;
    ir::Sequence steps(build_);
    matrix = steps.bind(matrix);
    return steps.finish(fromColumns(expr->type, [&](unsigned c) {
      return vectorOf(expr->type->scalar, expr->type->rows,
                      [&](unsigned r) { return build_.lanes(column(matrix, r), c); });
    }));
  }

  const Expr* matrixTimesVector(const Expr* matrix, const Expr* vector) {
    const Expr* sum = nullptr;
    for (unsigned k = 0; k < matrix->type->columns; ++k) {
      const Expr* part = column(matrix, k);
      part = build_.binary(Op::Multiply, part, build_.splat(build_.lanes(vector, k), part->type));
      sum = sum != nullptr ? build_.binary(Op::Add, sum, part) : part;
    }
    return sum;
  }

  const Expr* multiply(const Expr* expr) {
    const Expr* left = (*expr)[0];
    const Expr* right = (*expr)[1];
    const auto isNative = [](const Expr* operand) {
      return !operand->type->isMatrix() || isNativeMatrix(operand->type);
    };
    if (isNative(left) && isNative(right)) {
      if (expr->type->isMatrix() || expr->writes) return expr;
      if (left->calls(Intrinsic::Transpose)) return build_.make(*expr, std::array{right, (*left)[0]});
      return right->calls(Intrinsic::Transpose) ? build_.make(*expr, std::array{(*right)[0], left}) : expr;
    }
    ir::Sequence steps(build_);
    left = steps.bind(left);
    right = steps.bind(right);
    if (expr->type->isMatrix())
      return steps.finish(
          fromColumns(expr->type, [&](unsigned c) { return matrixTimesVector(left, column(right, c)); }));
    const Expr* product =
        left->type->isMatrix()
            ? matrixTimesVector(left, right)
            : vectorOf(expr->type->scalar, right->type->columns, [&](unsigned c) {
                return build_.intrinsic(Intrinsic::Dot,
                                        {build_.lanes(left, 0, left->type->components), column(right, c)});
              });
    return steps.finish(product->type == expr->type ? product : build_.splat(product, expr->type));
  }

  StageProgram& program_;
  ir::Builder build_;
};

}  // namespace

bool isItsOperand(const Expr* expr) {
  switch (expr->op) {
    case Op::Index: return (*expr)[0]->type->isSingle();
    case Op::Column: return (*expr)[0]->type->columns == 1;
    case Op::Swizzle: return (*expr)[0]->type->isSingle() && expr->type->isSingle();
    case Op::Splat: return expr->type->isSingle();
    case Op::Convert:
      return stored(expr->type->scalar) == stored((*expr)[0]->type->scalar) &&
             expr->type->components == (*expr)[0]->type->components;
    default: return false;
  }
}

void lowerMatrices(StageProgram& program) { MatrixLowering(program).run(); }

}  // namespace shaderlab::lower
