#include "compiler/ir/fold.h"
#include "compiler/lower/columns.h"
#include "compiler/wgsl/intrinsics.h"
#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

using ir::Builder;
using ir::Intrinsic;

bool takesOnlyVectors(Intrinsic id) {
  return id == Intrinsic::Dot || id == Intrinsic::FaceForward || id == Intrinsic::Normalize ||
         id == Intrinsic::Reflect || id == Intrinsic::Refract;
}

/// Scalars become vectors along x.
const Expr* onPairs(Builder& build, const Expr* call) {
  std::vector<const Expr*> operands(call->operands.begin(), call->operands.end());
  for (std::size_t i = 0; i < (call->calls(Intrinsic::Refract) ? 2 : operands.size()); ++i)
    operands[i] = build.join({operands[i], build.constant(operands[i]->type->scalar, 0)});
  if (call->calls(Intrinsic::Dot)) return build.make(*call, operands);
  return build.splat(build.lanes(build.intrinsic(call->intrinsic, operands[0]->type, operands), 0), call->type);
}

const Expr* lowerIntrinsic(Builder& build, const Expr* call) {
  const Intrinsic id = call->intrinsic;
  if (takesOnlyVectors(id) && (*call)[0]->type->isSingle()) return onPairs(build, call);
  if ((id == Intrinsic::F16ToF32 || id == Intrinsic::F32ToF16) && !call->type->isSingle())
    return lower::scalarByScalar(build, call);
  if (id == Intrinsic::AtomicCompareExchange || id == Intrinsic::AtomicCompareStore) {
    // It is tried again where it fails for no reason, and its place and operands must not change meanwhile.
    ir::Sequence steps(build);
    const std::array operands = {steps.bindPlace((*call)[0]), steps.save((*call)[1]), steps.save((*call)[2])};
    const Expr* old = steps.save(build.intrinsic(Intrinsic::AtomicCompareExchange, operands[1]->type, operands));
    return call->type->isVoid() ? steps.finish() : steps.finish(old);
  }
  return formOf(id).repeatsArguments() ? lower::evaluatingAllOperands(build, call) : call;
}

/// The count is unsigned. WGSL uses its low five bits as Direct3D does, but refuses a constant that has more.
const Expr* lowerShift(Builder& build, const Expr* expr) {
  const Expr* count = build.convert((*expr)[1], Scalar::Uint);
  if (ir::fold(count)) count = build.binary(Op::BitAnd, count, build.filled(count->type, 31));
  return build.make(*expr, std::array{(*expr)[0], count});
}

const Expr* truncateMatrix(Builder& build, const Expr* expr) {
  ir::Sequence steps(build);
  const Expr* matrix = steps.bind((*expr)[0]);
  std::vector<const Expr*> columns;
  for (unsigned i = 0; i < expr->type->columns; ++i) {
    const Expr* column =
        build.make(Op::Column, ir::vectorType(matrix->type->scalar, matrix->type->rows), {matrix, build.integer(i)});
    columns.push_back(build.convert(build.lanes(column, 0, expr->type->rows), expr->type->scalar));
  }
  return steps.finish(build.make(Op::Columns, expr->type, columns));
}

/// Only a whole vector or one of its scalars is a place.
const Expr* lowerAssignment(Builder& build, const Expr* expr) {
  const Expr* place = (*expr)[0];
  ir::Sequence steps(build);
  if (place->op == Op::Index && (*place)[0]->op == Op::Swizzle) {
    const Expr* swizzle = (*place)[0];
    std::vector<const Expr*> lanes;
    for (unsigned i = 0; i < swizzle->lanes.count; ++i) lanes.push_back(build.integer(swizzle->lanes.index[i]));
    const Expr* lane = build.index(build.construct(ir::vectorType(Scalar::Int, lanes.size()), lanes), (*place)[1]);
    return build.assign(build.index((*swizzle)[0], lane), (*expr)[1]);
  }
  if (place->op != Op::Swizzle || place->lanes.count == 1) return expr;
  // An index is read again for each scalar, and the call that gives the value may change it.
  if (rootOf(place) != (*place)[0]) place = steps.bindPlace(place);
  const Expr* value = steps.save((*expr)[1]);
  for (unsigned i = 0; i < place->type->components; ++i)
    steps.add(build.assign(build.lanes(place, i), build.lanes(value, i)));
  return steps.finish();
}

}  // namespace

void lowerOperators(StageProgram& program) {
  Builder build(*program.module);
  rewriteBottomUp(program, build, [&](const Expr* expr) {
    switch (expr->op) {
      case Op::Intrinsic: return lowerIntrinsic(build, expr);
      case Op::Assign: return lowerAssignment(build, expr);
      case Op::Divide: return lower::withoutDivisionByZero(build, expr);
      case Op::ShiftLeft:
      case Op::ShiftRight: return lowerShift(build, expr);
      case Op::Negate:
        return expr->type->scalar == Scalar::Uint ? build.binary(Op::Subtract, build.zero(expr->type), (*expr)[0])
                                                  : expr;
      case Op::Convert:
        return expr->type->isMatrix() && !lower::isItsOperand(expr) ? truncateMatrix(build, expr) : expr;
      default: return expr;
    }
  });
}

}  // namespace shaderlab::wgsl
