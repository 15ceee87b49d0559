#include <algorithm>

#include "compiler/ir/fold.h"
#include "compiler/ir/reshape.h"
#include "compiler/ir/walk.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

using ir::Storage;

void flattenList(Context& context, const ast::Expr& expr, std::vector<const Expr*>& parts) {
  if (expr.kind != ast::ExprKind::List) return parts.push_back(checkExpression(context, expr));
  for (const ast::Expr* item : expr.operands) flattenList(context, *item, parts);
}

/// The variable's type. `float a[] = {...}` takes its size from the initialiser's parts.
const Type* typeOf(Context& context, const Type* base, const ast::Declarator& declarator, Exprs parts) {
  if (declarator.dimensions.empty() || declarator.dimensions[0] != nullptr || declarator.initializer == nullptr) {
    return withDimensions(context, base, declarator.dimensions, declarator.span);
  }
  const Type* element = withDimensions(context, base, declarator.dimensions.subspan(1), declarator.span);
  std::int64_t components = 0;
  for (const Expr* part : parts) components += part->type->components;
  if (element->components == 0 || components % element->components != 0) {
    context.fail(DiagnosticKind::Initializer, declarator.span, "{} components do not make a whole number of `{}`",
                 components, nameOf(element));
  }
  return checkedArray(context, element, components / element->components, declarator.span);
}

Storage storageOf(Context& context, const ast::Declaration& declaration, ir::Modifiers modifiers, bool isLocal) {
  const auto forbid = [&](Modifier modifier, std::string_view where) {
    if (!modifiers.has(modifier)) return;
    context.fail(DiagnosticKind::Modifier, declaration.span, "{} cannot be `{}`", where,
                 ir::kModifierNames[static_cast<std::size_t>(modifier)]);
  };
  for (const Modifier modifier : {Modifier::In, Modifier::Out, Modifier::InOut}) forbid(modifier, "a variable");
  if (isLocal) {
    for (const Modifier modifier : {Modifier::Uniform, Modifier::Extern, Modifier::GroupShared})
      forbid(modifier, "a local variable");
  }
  if (modifiers.has(Modifier::GroupShared)) return Storage::Shared;
  if (!modifiers.has(Modifier::Static)) return isLocal ? Storage::Local : Storage::Uniform;
  forbid(Modifier::Uniform, "a static variable");
  return Storage::Static;
}

template <class Predicate>
bool readsVariable(const Expr* value, Predicate predicate) {
  bool found = false;
  ir::forEachExpr(value,
                  [&](const Expr* expr) { found = found || (expr->op == Op::Variable && predicate(*expr->variable)); });
  return found;
}

/// Decides when the variable gets its value: at compile time, before the entry point, or where it is declared.
void initialise(Context& context, ir::Variable& variable, const Expr* value) {
  const bool isConst = variable.modifiers.has(Modifier::Const);
  if (value == nullptr) {
    if (isConst && variable.storage == Storage::Local)
      context.fail(DiagnosticKind::Initializer, variable.span, "the constant `{}` needs a value", variable.name);
    if (variable.storage == Storage::Uniform || variable.storage == Storage::Shared) return;
    if (context.annotations != nullptr && variable.storage == Storage::Local)
      context.annotations->unset.push_back(&variable);
    // FXC gives zero for what was never written, and shaders have come to rely on it. Not so for a large array,
    // which lives in memory, where clearing it would take time.
    constexpr std::uint32_t kLargestInRegisters = 256;
    if (variable.storage == Storage::Local && variable.type->components > kLargestInRegisters) return;
    value = context.build.zero(variable.type);
  }
  const auto folded = isConst || variable.storage == Storage::Uniform ? ir::fold(value) : std::nullopt;
  if (variable.storage == Storage::Uniform) {
    if (folded) variable.initializer = constantOf(context.build, variable.type, *folded);
    if (!folded && variable.type->objects == 0 &&
        readsVariable(value, [](const ir::Variable& v) { return v.storage == Storage::Uniform; })) {
      context.fail(DiagnosticKind::NotConstant, variable.span,
                   "the default value of the uniform `{}` must be constant; did you mean `static`?", variable.name);
    }
  } else if (folded) {
    variable.storage = Storage::Static;
    variable.isConstant = true;
    variable.initializer = constantOf(context.build, variable.type, *folded);
  } else if (variable.storage != Storage::Shared) {
    variable.initializer = value;
    if (variable.storage == Storage::Static && readsVariable(value, [](const ir::Variable& v) {
          return v.storage == Storage::Local || v.storage == Storage::Parameter;
        })) {
      if (!isConst)
        context.fail(DiagnosticKind::NotConstant, variable.span,
                     "the first value of the static `{}` cannot depend on local variables", variable.name);
      variable.storage = Storage::Local;
    }
  }
}

const ir::Variable* defineVariable(Context& context, const ir::Variable& model, const ast::Declarator& declarator) {
  if (model.type->isVoid())
    context.fail(DiagnosticKind::InvalidType, declarator.span, "the variable `{}` cannot be `void`", declarator.name);
  ir::Variable* variable = context.module.addVariable(model);
  try {
    std::vector<const Expr*> parts;
    const ast::Expr* written = declarator.initializer;
    if (written != nullptr) {
      // As in C, a local is in scope in its own initialiser. That serves only where it hides nothing.
      const BlockScope scope(context);
      const bool isSized = declarator.dimensions.empty() || declarator.dimensions[0] != nullptr;
      if (model.storage == Storage::Local && isSized && context.self == nullptr &&
          lookUp(context, context.values, model.name) == nullptr) {
        variable->type = typeOf(context, model.type, declarator, {});
        context.values.add(model.name, {.variable = variable});
      }
      flattenList(context, *written, parts);
    }
    const Type* type = variable->type = typeOf(context, model.type, declarator, parts);
    context.build.span = declarator.span;
    const Expr* value = nullptr;
    if (written != nullptr) {
      value = written->kind == ast::ExprKind::List ? assemble(context, type, parts, written->span)
                                                   : convertImplicitly(context, parts[0], type, written->span);
    }
    initialise(context, *variable, value);
  } catch (const Failure&) {
    // If the variable has its type, its uses can still be checked.
    if (!declarator.dimensions.empty()) throw;
  }
  return variable;
}

void declareLocal(ir::Builder& build, const ir::Variable* variable, std::vector<const ir::Stmt*>& statements) {
  const Expr* value = variable->initializer;
  const bool namesItself =
      value != nullptr && readsVariable(value, [&](const ir::Variable& v) { return &v == variable; });
  statements.push_back(build.declare(variable, namesItself ? build.zero(variable->type) : value));
  if (namesItself) statements.push_back(build.evaluate(build.assign(build.use(variable), value)));
}

void checkVariables(Context& context, const ast::Declaration& declaration, std::vector<const ir::Stmt*>* statements,
                    bool inLoopHead) {
  std::size_t done = 0;
  try {
    if (!declaration.attributes.empty() && statements == nullptr &&
        declaration.attributes[0].name.find("::") == std::string_view::npos) {
      context.fail(DiagnosticKind::Attribute, declaration.attributes[0].span, "a variable cannot have an attribute");
    }
    ir::Modifiers modifiers = declaration.modifiers;
    const Type* type = resolveType(context, declaration.type, &modifiers);
    if (declaration.declarators.empty() && type->name.empty())
      context.fail(DiagnosticKind::InvalidType, declaration.span, "this struct declares nothing");
    const Storage storage = storageOf(context, declaration, modifiers, statements != nullptr);
    for (const ast::Declarator& declarator : declaration.declarators) {
      const std::string_view name = context.qualified(declarator.name);
      const ir::Variable* variable =
          defineVariable(context, {name, type, storage, modifiers, {}, declarator.span}, declarator);
      declareName(context, context.values, name,
                  {.variable = variable, .span = declarator.span, .loopCounter = inLoopHead});
      ++done;
      if (variable->storage == Storage::Local) declareLocal(context.build, variable, *statements);
    }
  } catch (const Failure&) {
    for (const ast::Declarator& declarator : declaration.declarators.subspan(done)) {
      context.values.add(context.qualified(declarator.name), {.span = declarator.span});
    }
  }
}

bool isText(const ast::Expr* expr) {
  return expr->kind == ast::ExprKind::String ||
         (expr->kind == ast::ExprKind::List && std::ranges::all_of(expr->operands, isText));
}

bool holdsOnlyStrings(const ast::Declarator& declarator) {
  return declarator.initializer == nullptr || isText(declarator.initializer);
}

void checkTypedef(Context& context, const ast::Declaration& declaration) {
  ir::Modifiers modifiers = declaration.modifiers;
  const Type* type = resolveType(context, declaration.type, &modifiers);
  for (const ast::Declarator& declarator : declaration.declarators) {
    const Type* builtin = ir::builtinType(declarator.name);
    const bool mayHide = context.function != nullptr && declarator.name != "vector" && declarator.name != "matrix";
    if (builtin != nullptr && builtin->isNumeric() && !mayHide)
      context.fail(DiagnosticKind::Redeclaration, declarator.span, "`{}` is a built-in type", declarator.name);
    declareName(context, context.types, context.qualified(declarator.name),
                {.type = withDimensions(context, type, declarator.dimensions, declarator.span),
                 .modifiers = modifiers,
                 .span = declarator.span});
  }
}

void checkGlobals(Context& context, ast::Declarations declarations) {
  for (const ast::Declaration* declaration : declarations) {
    try {
      checkDeclaration(context, *declaration, nullptr);
    } catch (const Failure&) {
      continue;
    }
  }
}

const Type* typeAmong(Context& context, const ast::Expr& expr, std::span<const ir::Variable* const> locals) {
  const BlockScope scope(context);
  for (const ir::Variable* local : locals) context.values.add(local->name, {.variable = local});
  try {
    return checkExpression(context, expr)->type;
  } catch (const Failure&) {
    return nullptr;
  }
}

}  // namespace

void checkDeclaration(Context& context, const ast::Declaration& declaration, std::vector<const ir::Stmt*>* statements,
                      bool inLoopHead) {
  if (declaration.kind == ast::DeclarationKind::Buffer) {
    checkGlobals(context, declaration.members);
    return resolveOverlaps(context, declaration);
  }
  // A global string is a note for tools, which no expression can read.
  if (declaration.kind == ast::DeclarationKind::Variables && statements == nullptr &&
      declaration.type.name == "string" && findType(context, "string") == nullptr &&
      std::ranges::all_of(declaration.declarators, holdsOnlyStrings))
    return;
  if (declaration.kind == ast::DeclarationKind::Variables)
    return checkVariables(context, declaration, statements, inLoopHead);
  if (declaration.kind == ast::DeclarationKind::Typedef) return checkTypedef(context, declaration);
  if (context.function != nullptr) {
    context.fail(DiagnosticKind::Misplaced, declaration.span,
                 "`{}` cannot be declared inside a function; is a `}}` missing?", declaration.declarators[0].name);
  }
  if (declaration.kind == ast::DeclarationKind::Function) {
    return defineFunction(context, *declareFunction(context, declaration, nullptr), declaration);
  }
  const std::size_t outer = context.prefix.size();
  context.prefix.append(declaration.declarators[0].name).append("::");
  if (context.prefix.size() > limits::kNameBytes)
    context.reporter.fatal(DiagnosticKind::Limit, declaration.declarators[0].span,
                           "the names of these namespaces have more than {} characters", limits::kNameBytes);
  checkGlobals(context, declaration.members);
  context.prefix.resize(outer);
}

}  // namespace shaderlab::sema

namespace shaderlab {

void typecheck(const ast::Program& program, ir::Module& module, Reporter& reporter, OtherNames otherNames,
               Annotations* annotations) {
  const auto context = std::make_shared<sema::Context>(
      sema::Context{module, reporter, std::move(otherNames), program.lostNames, annotations});
  if (context->wantsNames()) {
    annotations->typeOf = [context](const ast::Expr& expr, std::span<const ir::Variable* const> locals) {
      context->annotations = nullptr;
      return sema::typeAmong(*context, expr, locals);
    };
  }
  sema::checkGlobals(*context, program.declarations);
}

std::vector<std::string_view> methodsOf(const ir::Type* object) {
  const bool isTexture = object->is(ir::ObjectKind::Texture) || object->is(ir::ObjectKind::WritableTexture);
  return isTexture ? sema::textureMethods(object) : sema::bufferMethods(object);
}

}  // namespace shaderlab
