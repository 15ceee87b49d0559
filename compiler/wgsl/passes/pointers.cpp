#include "compiler/wgsl/passes/passes.h"

namespace shaderlab::wgsl {
namespace {

bool canPointTo(const Expr* call, std::size_t index) {
  const Expr* place = (*call)[index];
  if (place->op != Op::Variable || place->variable->storage > ir::Storage::Parameter) return false;
  for (std::size_t i = 0; i < call->operands.size(); ++i) {
    if (i != index && writesOperand(call, i) && rootOf((*call)[i])->variable == place->variable) return false;
  }
  return true;
}

const Expr* withCopiedArguments(ir::Builder& build, const Expr* call) {
  ir::Sequence steps(build);
  std::vector<const Expr*> arguments(call->operands.begin(), call->operands.end()), copiesBack;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!writesOperand(call, i) || canPointTo(call, i)) continue;
    const Expr* place = steps.bindPlace(arguments[i]);
    arguments[i] = steps.save(place);
    copiesBack.push_back(build.assign(place, arguments[i]));
  }
  if (copiesBack.empty()) return call;
  const Expr* result = build.make(*call, arguments);
  if (result->type->isVoid()) {
    steps.add(result);
    result = build.nothing();
  } else {
    result = steps.save(result);
  }
  for (const Expr* copy : copiesBack) steps.add(copy);
  return steps.finish(result);
}

}  // namespace

void passPointers(StageProgram& program) {
  ir::Builder build(*program.module);
  rewriteBottomUp(program, build, [&](const Expr* expr) {
    return expr->op == Op::Call && expr->writes ? withCopiedArguments(build, expr) : expr;
  });
}

}  // namespace shaderlab::wgsl
