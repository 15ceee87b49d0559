#include <utility>

#include "compiler/ir/fold.h"
#include "compiler/support/limits.h"
#include "compiler/support/spelling.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

unsigned checkSize(Context& context, const ast::Expr& expr, std::int64_t most) {
  const std::int64_t size = checkConstantInteger(context, expr, "a size");
  if (size < 1 || size > most)
    context.fail(DiagnosticKind::OutOfRange, expr.span, "this size is {}, but must be from 1 to {}", size, most);
  return static_cast<unsigned>(size);
}

const Type* resolveTemplate(Context& context, const ast::TypeName& name) {
  const Type* element = resolveType(context, *name.element);
  const auto requireSizes = [&](std::size_t count) {
    if (name.sizes.size() != count)
      context.fail(DiagnosticKind::InvalidType, name.span, "`{}` takes {} template arguments", name.name, count + 1);
  };
  if (name.name == "vector" || name.name == "matrix") {
    if (element->kind != ir::TypeKind::Scalar)
      context.fail(DiagnosticKind::InvalidType, name.element->span, "`{}` is not a scalar type", nameOf(element));
    requireSizes(name.name == "vector" ? 1 : 2);
    const unsigned columns = checkSize(context, *name.sizes.back(), 4);
    if (name.name == "vector") return ir::numericType(ir::TypeKind::Vector, element->scalar, 1, columns);
    return ir::matrixType(element->scalar, checkSize(context, *name.sizes[0], 4), columns);
  }
  if (element->components == 0 || element->objects > 0) {
    context.fail(DiagnosticKind::InvalidType, name.element->span, "`{}` cannot hold `{}`", name.name, nameOf(element));
  }
  if (name.name == "InputPatch" || name.name == "OutputPatch") {
    requireSizes(1);
    const ir::Patch patch = name.name == "InputPatch" ? ir::Patch::Input : ir::Patch::Output;
    return context.module.arrayOf(element, checkSize(context, *name.sizes[0], 32), patch);
  }
  const Type* object = ir::builtinType(name.name);
  if (object == nullptr) failUnknown(context, name.span, name.name, NameKind::Type);
  if (!object->isObject() || object->object < ObjectKind::Texture) {
    context.fail(DiagnosticKind::InvalidType, name.span, "`{}` takes no template arguments", name.name);
  }
  if (object->object <= ObjectKind::WritableTexture &&
      (!element->isScalarOrVector() || element->scalar == Scalar::Double)) {
    context.fail(DiagnosticKind::InvalidType, name.element->span, "a texel cannot be of type `{}`", nameOf(element));
  }
  return context.module.instanceOf(object, element, name.modifiers);
}

}  // namespace

const Type* findType(Context& context, std::string_view name) {
  const Binding* binding = lookUp(context, context.types, name);
  if (binding != nullptr && binding->type == nullptr) throw Failure{};
  if (binding != nullptr) return binding->type;
  for (const std::string_view loose : {"dword", "float", "vector", "matrix"}) {  // FXC takes these in any case.
    if (equalIgnoringCase(name, loose)) name = loose;
  }
  return ir::builtinType(name);
}

const Type* resolveType(Context& context, const ast::TypeName& name, ir::Modifiers* modifiers) {
  if (name.definesStruct) return defineStruct(context, name);
  const Type* type = name.element != nullptr ? resolveTemplate(context, name) : findType(context, name.name);
  if (type == nullptr) failUnknown(context, name.span, name.name, NameKind::Type);
  const bool needsBinding = modifiers != nullptr || context.wantsNames();
  if (const Binding* binding = needsBinding ? lookUp(context, context.types, name.name) : nullptr) {
    if (modifiers != nullptr) *modifiers = *modifiers | binding->modifiers;
    context.annotate({.typeDeclaration = binding->span.address, .type = type, .text = name.name, .span = name.span});
  }
  if (!name.isUnsigned) return type;
  if (!type->isNumeric() || type->scalar != Scalar::Int)
    context.fail(DiagnosticKind::InvalidType, name.span, "`{}` cannot be `unsigned`", nameOf(type));
  return withScalar(type, Scalar::Uint);
}

const Type* withinLimits(Context& context, const Type* type, Span span) {
  if (type->components + type->empties > limits::kComponents) {
    context.reporter.fatal(DiagnosticKind::Limit, span, "this type has more than {} components", limits::kComponents);
  }
  if (type->depth > limits::kNesting) {
    context.reporter.fatal(DiagnosticKind::Limit, span, "this type is nested more than {} deep", limits::kNesting);
  }
  return type;
}

const Type* checkedArray(Context& context, const Type* element, std::int64_t count, Span span) {
  if (count < 1 || std::cmp_greater(count, limits::kArraySize)) {
    context.fail(DiagnosticKind::OutOfRange, span, "this array has {} elements, but may have from 1 to {}", count,
                 limits::kArraySize);
  }
  if (element->isVoid()) context.fail(DiagnosticKind::InvalidType, span, "an array cannot hold `void`");
  return withinLimits(context, context.module.arrayOf(element, static_cast<std::uint32_t>(count)), span);
}

const Type* withDimensions(Context& context, const Type* element, ast::Exprs dimensions, Span span) {
  for (std::size_t i = dimensions.size(); i-- > 0;) {
    if (dimensions[i] == nullptr) context.fail(DiagnosticKind::InvalidType, span, "this array needs a size");
    element = checkedArray(context, element, checkConstantInteger(context, *dimensions[i], "an array's size"),
                           dimensions[i]->span);
  }
  return element;
}

std::int64_t checkConstantInteger(Context& context, const ast::Expr& expr, std::string_view what) {
  const Expr* value = checkNumeric(context, expr);
  const std::optional<double> number = value->type->isSingle() ? ir::foldUniform(value) : std::nullopt;
  if (!number) {
    const bool isUniform = value->op == Op::Variable && value->variable->storage == ir::Storage::Uniform;
    context.fail(DiagnosticKind::NotConstant, expr.span, "{} must be a constant number{}", what,
                 isUniform ? "; a global is constant only if it is `static const`" : "");
  }
  return static_cast<std::int64_t>(isFloating(value->type->scalar) ? convertScalar(*number, Scalar::Float, Scalar::Int)
                                                                   : *number);
}

}  // namespace shaderlab::sema
