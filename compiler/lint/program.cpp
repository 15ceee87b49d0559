#include "compiler/lint/program.h"

#include <algorithm>

#include "compiler/ir/fold.h"
#include "compiler/ir/walk.h"
#include "compiler/preprocess/lexer.h"

namespace shaderlab::lint {
namespace {

using ir::Expr;
using ir::ObjectKind;
using ir::Op;

void findWarningDirectives(const ProgramInput& input) {
  for (const Item* item : input.warningDirectives) {
    const Address end = item->tokens.empty() ? item->address : item->tokens.back().span().end;
    input.warn(DiagnosticKind::WarningDirective, {item->address, 0, item->address, end},
               "#warning " + spell(item->tokens));
  }
}

void findTruncations(const ProgramInput& input) {
  for (const auto& [span, from, to] : input.annotations.truncations) {
    const std::string_view swizzle = std::string_view(".xyzw").substr(0, to->components + 1);
    input.warn(DiagnosticKind::Truncation, span,
               fmt::format("`{}` is cut to `{}`; say so with {}", nameOf(from), nameOf(to),
                           from->isMatrix() ? "a cast" : fmt::format("`{}`", swizzle)));
  }
}

void findDivisionsByZero(const ProgramInput& input) {
  for (const ir::Function* function : usersFunctions(input.module)) {
    ir::forEachExpr(function->body, [&](const Expr* expr) {
      const bool divides = expr->op == Op::Divide || expr->op == Op::Remainder || expr->calls(ir::Intrinsic::Fmod) ||
                           expr->calls(ir::Intrinsic::Rcp);
      const auto divisor = divides ? ir::fold(expr->operands.back()) : std::nullopt;
      if (divisor && std::ranges::count(*divisor, 0.0) > 0)
        input.warn(DiagnosticKind::DivisionByZero, expr->span, "this divides by zero");
    });
  }
}

struct Need {
  std::string_view what;
  std::string capability;  ///< As `#pragma require` has it. Empty for none.
  std::string_view model;
};

Need needOf(const Expr* expr) {
  const ir::Type* type = expr->type;
  if (expr->op == Op::Variable && type->isObject() && !type->isStream()) {
    if (type->is(ObjectKind::Buffer) || type->is(ObjectKind::ByteBuffer)) return {"a buffer", "compute", "4.5"};
    if (type->object >= ObjectKind::WritableTexture) return {"a writable resource", "randomwrite", "4.5"};
    if (type->shape == TextureShape::FlatArray) return {"a texture array", "2darray", "3.5"};
    if (type->shape == TextureShape::CubeArray) return {"a cube array", "cubearray", "4.6"};
    if (type->shape >= TextureShape::Multisampled) return {"a multisampled texture", "msaatex", "4.5"};
  }
  const bool isBitwise = (expr->op >= Op::BitAnd && expr->op <= Op::ShiftRight) || expr->op == Op::Complement;
  if (isBitwise && isInteger(type->scalar) && !ir::fold(expr)) return {"a bitwise operator", "integers", "3.5"};
  if (expr->op == Op::Texture && expr->texture.action == ir::TextureAction::Sample &&
      expr->operand(ir::Role::Level) != nullptr)
    return {"choosing a mip level", "samplelod", "3.0"};
  if (expr->op == Op::Intrinsic && isDerivative(expr->intrinsic)) return {"a derivative", "derivatives", "2.5"};
  return {};
}

/// One warning for each capability.
void findHigherModels(const ProgramInput& input) {
  Capabilities had = input.capabilities;
  for (const ir::Function* function : usersFunctions(input.module)) {
    ir::forEachExpr(function->body, [&](const Expr* expr) {
      const Need need = isUsers(expr->span) ? needOf(expr) : Need();
      if (need.capability.empty()) return;
      const Capabilities needed = requireCapabilities({&need.capability, 1}).capabilities;
      if ((had & needed) != 0) return;
      had |= needed;
      input.warn(DiagnosticKind::ShaderModel, expr->span,
                 fmt::format("{} is above this program's shader model; add `#pragma target {}` or `#pragma require {}`",
                             need.what, need.model, need.capability));
    });
  }
}

std::vector<Uniform> readUniforms(const ir::Module& module) {
  std::vector<Uniform> uniforms;
  std::vector<bool> isSeen(module.variableCount);
  for (const ir::Function& function : module.functions) {
    if (function.body == nullptr) continue;
    ir::forEachExpr(function.body, [&](const Expr* expr) {
      if (expr->op != Op::Variable || expr->variable->storage != ir::Storage::Uniform) return;
      const ir::Variable& variable = *expr->variable;
      if (!isUsers(variable.span) || isSeen[variable.id]) return;
      isSeen[variable.id] = true;
      const ir::Type* type = variable.type;
      const bool isTexture = type->is(ObjectKind::Texture) || type->is(ObjectKind::CombinedSampler);
      uniforms.push_back({std::string(variable.name), nameOf(type), variable.span.address, type->kind,
                          isTexture ? std::optional(type->shape) : std::nullopt});
    });
  }
  return uniforms;
}

}  // namespace

void ProgramInput::warn(DiagnosticKind kind, Span span, std::string message) const {
  if (isUsers(span)) reporter.add(Severity::Warning, kind, span, std::move(message));
}

std::vector<const ir::Function*> usersFunctions(const ir::Module& module) {
  std::vector<const ir::Function*> functions;
  for (const ir::Function& function : module.functions) {
    if (function.body != nullptr && isUsers(function.span)) functions.push_back(&function);
  }
  return functions;
}

Findings lintProgram(const ProgramInput& input) {
  constexpr std::pair<DiagnosticKind, void (*)(const ProgramInput&)> kLints[] = {
      {DiagnosticKind::WarningDirective, findWarningDirectives}, {DiagnosticKind::Truncation, findTruncations},
      {DiagnosticKind::Uninitialized, findUninitialized},        {DiagnosticKind::LoopDerivative, findLoopDerivatives},
      {DiagnosticKind::DivisionByZero, findDivisionsByZero},     {DiagnosticKind::NegativePow, findNegativePowers},
      {DiagnosticKind::ShaderModel, findHigherModels},
  };
  for (const auto& [kind, find] : kLints) {
    if (warnsOf(input.options, kind)) find(input);
  }
  return {input.reporter.take(), readUniforms(input.module)};
}

}  // namespace shaderlab::lint
