#include <utility>

#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

using ir::Intrinsic;
using ir::Role;
using ir::TextureAction;

/// Direct3D's formula without anisotropy: the longer of a pixel's two steps, in texels.
const Expr* levelOfDetail(ir::Builder& build, const Expr* call) {
  const TextureShape shape = call->texture.shape;
  ir::TextureOperands query = ir::TextureOperands::of(call);
  const Expr* coordinate = build.convert(std::exchange(query[Role::Coordinate], nullptr), Scalar::Float);
  const Expr* levels = build.texture({TextureAction::Levels, shape}, ir::scalarType(Scalar::Int), query);
  const Expr* size =
      build.texture({TextureAction::Size, shape}, ir::vectorType(Scalar::Int, ir::axisCount(shape)), query);

  ir::Sequence steps(build);
  const Expr* texels = steps.save(build.binary(Op::Multiply, coordinate, build.convert(size, Scalar::Float)));
  const auto step = [&](Intrinsic axis) {
    return build.intrinsic(Intrinsic::Length, {build.intrinsic(axis, {texels})});
  };
  const Expr* level = steps.save(build.intrinsic(
      Intrinsic::Log2, {build.intrinsic(Intrinsic::Max, {step(Intrinsic::Ddx), step(Intrinsic::Ddy)})}));
  const Expr* last = build.binary(Op::Subtract, build.convert(levels, Scalar::Float), build.real(1));
  return steps.finish(build.join({build.intrinsic(Intrinsic::Clamp, {level, build.real(0), last}), level}));
}

}  // namespace

void lowerTextureCalls(StageProgram& program) {
  if (program.resources.empty()) return;
  ir::Builder build(*program.module);
  rewriteBottomUp(program, build, [&](const Expr* expr) {
    if (expr->op != Op::Texture) return expr;
    const TextureShape shape = expr->texture.shape;
    if (expr->texture.action == TextureAction::Lod) {
      if (shape < TextureShape::Cube) return levelOfDetail(build, expr);
      program.features.add(Feature::QueryLod);
    }
    if (ir::coordinateCount(shape) == ir::axisCount(shape) || expr->operand(Role::Coordinate) == nullptr) return expr;
    ir::Sequence steps(build);
    ir::TextureOperands operands = ir::TextureOperands::of(expr);
    operands[Role::Coordinate] = steps.bind(operands[Role::Coordinate]);
    return steps.finish(build.texture(expr->texture, expr->type, operands));
  });
}

}  // namespace shaderlab::wgsl
