#include "compiler/source/sources.h"
#include "compiler/support/spelling.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

/// On import, Unity comments out a shader's own declaration of these built-in uniforms.
bool isUpgradedAway(std::string_view name, const Binding& earlier) {
  return earlier.depth == 0 && earlier.span.address >= kFirstLibraryAddress &&
         (name.starts_with("unity_") || name == "_WorldSpaceCameraPos");
}

}  // namespace

const Binding* lookUp(const Context& context, const Scopes& scopes, std::string_view name) {
  const Binding* binding = scopes.find(name);
  if (binding != nullptr && (binding->depth > 0 || context.prefix.empty())) return binding;
  return context.lookOutwards(name, [&](std::string_view candidate) { return scopes.findGlobal(candidate); });
}

void declareName(Context& context, Scopes& scopes, std::string_view name, const Binding& binding) {
  const Binding* earlier = scopes.find(name);
  if (earlier != nullptr && earlier->depth == scopes.depth() && !earlier->loopCounter && !binding.loopCounter) {
    if (isUpgradedAway(name, *earlier)) return;
    context.reporter.error(DiagnosticKind::Redeclaration, binding.span, "`{}` is already declared", name);
    context.reporter.note(earlier->span, "the earlier declaration");
  }
  scopes.add(name, binding);
  context.annotate({.variable = binding.variable,
                    .typeDeclaration = binding.variable == nullptr ? binding.span.address : 0,
                    .type = binding.variable != nullptr ? binding.variable->type : binding.type,
                    .text = name,
                    .span = binding.span,
                    .declares = true,
                    .isLocal = scopes.depth() > 0});
}

const Expr* checkName(Context& context, const ast::Expr& expr) {
  const Binding* binding = lookUp(context, context.values, expr.text);
  if (context.self != nullptr && (binding == nullptr || binding->depth == 0)) {
    if (const Expr* field = findField(context, context.build.use(context.self), expr.text)) {
      context.annotate({.field = &context.self->type->fields[field->field],
                        .type = field->type,
                        .text = expr.text,
                        .span = expr.span});
      return field;
    }
  }
  if (binding == nullptr) {
    if (expr.kind == ast::ExprKind::OffKeyword) return context.build.constant(Scalar::Bool, 0);
    failUnknown(context, expr.span, expr.text, NameKind::Value);
  }
  if (binding->variable == nullptr) throw Failure{};
  context.annotate({.variable = binding->variable,
                    .type = binding->variable->type,
                    .text = expr.text,
                    .span = expr.span,
                    .isLocal = binding->depth > 0});
  return context.build.use(binding->variable);
}

void failUnknown(Context& context, Span span, std::string_view name, NameKind kind) {
  context.failIfLost(name);
  if (context.reporter.isMuted()) throw Failure{};  // Suggestions are slow.
  Suggestion suggestion(name);
  const auto consider = [&](std::string_view candidate) { suggestion.consider(candidate); };
  for (const std::string_view other : context.otherNames()) consider(other);
  if (kind == NameKind::Value) {
    context.values.forEachName(consider);
  } else {
    context.types.forEachName(consider);
    for (const std::string scalar : {"float", "half", "int", "uint", "bool"}) {
      for (const char* size : {"", "2", "3", "4", "2x2", "3x3", "4x4"}) consider(scalar + size);
    }
    for (const char* other : {"sampler2D", "sampler3D", "samplerCUBE", "Texture2D", "SamplerState"}) consider(other);
  }
  if (kind == NameKind::Function) {
    for (const ir::IntrinsicSignature& intrinsic : ir::intrinsics()) consider(intrinsic.name);
    for (const char* other : {"tex2D", "tex2Dlod", "tex2Dproj", "tex3D", "texCUBE", "texCUBElod"}) consider(other);
  }
  const char* what = kind == NameKind::Value ? "name" : kind == NameKind::Function ? "function" : "type";
  context.fail(DiagnosticKind::UndeclaredName, span, "unknown {} `{}`{}", what, name, suggestion.hint());
}

}  // namespace shaderlab::sema
