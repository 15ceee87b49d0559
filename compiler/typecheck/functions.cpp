#include <algorithm>
#include <utility>

#include "compiler/ir/fold.h"
#include "compiler/ir/walk.h"
#include "compiler/support/spelling.h"
#include "compiler/typecheck/context.h"

namespace shaderlab::sema {
namespace {

constexpr std::string_view kSelf = "this";
constexpr std::size_t kMostOverloads = 1024;  // A call is compared with each.

std::span<const ir::Attribute> checkAttributes(Context& context, std::span<const ast::Attribute> written) {
  std::vector<ir::Attribute> attributes;
  std::unordered_set<std::string_view> seen;
  for (const ast::Attribute& attribute : written) {
    ir::Attribute checked{context.module.arena.text(lowerCase(attribute.name)), attribute.span};
    if (!seen.insert(attribute.name).second) {
      context.fail(DiagnosticKind::Attribute, attribute.span, "the attribute `{}` is given twice", attribute.name);
    }
    if (checked.name == "numthreads" && attribute.hasList && attribute.arguments.size() != 3)
      context.fail(DiagnosticKind::Attribute, attribute.span, "`numthreads` takes 3 arguments");
    std::vector<double> numbers;
    for (const ast::Expr* argument : attribute.arguments) {
      if (argument->kind == ast::ExprKind::String) {
        checked.text = argument->text;
      } else if (const std::optional<double> number = ir::foldUniform(checkExpression(context, *argument))) {
        numbers.push_back(*number);
      }
    }
    checked.numbers = context.module.arena.copy(numbers);
    attributes.push_back(checked);
  }
  return context.module.arena.copy(attributes);
}

std::size_t heightOf(const Expr* expr) {
  std::size_t tallest = 0;
  for (const Expr* operand : expr->operands) tallest = std::max(tallest, heightOf(operand));
  return tallest + 1;
}

ir::Variable* checkParameter(Context& context, const ast::Declaration& declaration) {
  const ast::Declarator& declarator = declaration.declarators[0];
  ir::Variable parameter{declarator.name,     nullptr,        ir::Storage::Parameter, declaration.modifiers,
                         declarator.semantic, declarator.span};
  const Type* base = resolveType(context, declaration.type, &parameter.modifiers);
  parameter.type = withDimensions(context, base, declarator.dimensions, declarator.span);
  if (base->isVoid())
    context.fail(DiagnosticKind::InvalidType, declarator.span, "the parameter `{}` cannot be `void`", declarator.name);
  if (parameter.modifiers.isOutput() && parameter.modifiers.has(Modifier::Uniform)) {
    context.fail(DiagnosticKind::Modifier, declarator.span, "the parameter `{}` cannot be both `out` and `uniform`",
                 declarator.name);
  }
  if (const ast::Expr* value = declarator.initializer) {
    parameter.initializer =
        value->kind == ast::ExprKind::List
            ? assemble(context, parameter.type, checkAll(context, value->operands), value->span)
            : convertImplicitly(context, checkExpression(context, *value), parameter.type, value->span);
    // The parser's limit does not see the defaults of the functions that this one calls.
    if (heightOf(parameter.initializer) > limits::kExpressionHeight) {
      context.reporter.fatal(DiagnosticKind::Limit, value->span, "this default value chains more than {} operators",
                             limits::kExpressionHeight);
    }
  }
  return context.module.addVariable(parameter);
}

bool sameParameters(const ir::Function& a, const ir::Function& b) {
  return std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end(),
                    [](const ir::Variable* x, const ir::Variable* y) {
                      return x->type == y->type && x->modifiers.isOutput() == y->modifiers.isOutput();
                    });
}

/// The struct of `S::method` where that is defined outside it and takes an object.
const Type* ownerOf(const Context& context, std::string_view name) {
  const auto overloads = context.functions.find(name);
  if (overloads == context.functions.end() || overloads->second.empty()) return nullptr;
  const auto owner = context.owners.find(overloads->second[0]);
  return owner != context.owners.end() ? owner->second : nullptr;
}

/// Makes a prototype the function that is now defined, keeping the prototype's default arguments.
void complete(Context& context, ir::Function& earlier, ir::Function function, const ast::Declaration& declaration) {
  if (earlier.result != function.result) {
    context.fail(DiagnosticKind::Redeclaration, function.span, "`{}` was declared before with the result `{}`",
                 function.name, nameOf(earlier.result));
  }
  if (declaration.body == nullptr) return;
  if (earlier.body != nullptr) {
    context.reporter.error(DiagnosticKind::Redeclaration, function.span,
                           "`{}` is already defined with these parameters", function.name);
    context.reporter.note(earlier.span, "the earlier definition");
    throw Failure{};
  }
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    if (earlier.parameters[i]->initializer == nullptr) continue;
    ir::Variable parameter = *function.parameters[i];
    parameter.initializer = earlier.parameters[i]->initializer;
    function.parameters[i] = context.module.addVariable(parameter);
  }
  if (function.attributes.empty()) function.attributes = earlier.attributes;
  if (function.semantic.empty()) function.semantic = earlier.semantic;
  earlier = std::move(function);
}

bool changesStateBeyondVariables(const ir::Stmt* body) {
  bool found = false;
  ir::forEachStmt(body, [&](const ir::Stmt* stmt) { found = found || stmt->kind == ir::StmtKind::Discard; });
  ir::forEachExpr(body, [&](const Expr* expr) {
    found = found || (expr->op == Op::Call && expr->function->writes) ||
            (expr->op == Op::Intrinsic && changesState(expr->intrinsic));
  });
  return found;
}

}  // namespace

ir::Function* declareFunction(Context& context, const ast::Declaration& declaration, const Type* owner) {
  const ast::Declarator& declarator = declaration.declarators[0];
  ir::Function function{context.qualified(declarator.name), declarator.span};
  std::vector<ir::Function*>& overloads = context.functions[function.name];  // Empty: calls say nothing more.
  if (declaration.modifiers.has(Modifier::Uniform))
    context.fail(DiagnosticKind::Modifier, declaration.span, "a function cannot be `uniform`");
  function.result = resolveType(context, declaration.type);
  function.semantic = declarator.semantic;
  function.modifiers = declaration.modifiers;
  function.attributes = checkAttributes(context, declaration.attributes);

  if (owner == nullptr) owner = ownerOf(context, function.name);
  if (declaration.modifiers.has(Modifier::Static)) owner = nullptr;
  if (owner != nullptr) {
    ir::Modifiers inOut;
    inOut.add(Modifier::InOut);
    function.parameters.push_back(context.module.addVariable({kSelf, owner, ir::Storage::Parameter, inOut}));
  }
  for (const ast::Declaration* parameter : declaration.members)
    function.parameters.push_back(checkParameter(context, *parameter));

  for (ir::Function* earlier : overloads) {
    if (!sameParameters(*earlier, function)) continue;
    complete(context, *earlier, std::move(function), declaration);
    return earlier;
  }
  if (overloads.size() == kMostOverloads) {
    context.reporter.fatal(DiagnosticKind::Limit, function.span, "`{}` has more than {} overloads", function.name,
                           kMostOverloads);
  }
  overloads.push_back(&context.module.functions.emplace_back(std::move(function)));
  if (owner != nullptr) context.owners[overloads.back()] = owner;
  return overloads.back();
}

void defineFunction(Context& context, ir::Function& function, const ast::Declaration& declaration) {
  context.annotate({.function = &function,
                    .type = function.result,
                    .text = function.name,
                    .span = declaration.declarators[0].span,
                    .declares = true});
  if (declaration.body == nullptr) return;
  const std::size_t qualifier = function.name.find_last_of(':') + 1;
  std::string outer = std::exchange(context.prefix, function.name.substr(0, qualifier));
  context.function = &function;
  context.self = context.owners.contains(&function) ? function.parameters[0] : nullptr;
  context.writesGlobals = context.writesSelf = false;
  {
    const BlockScope scope(context);
    for (const ir::Variable* parameter : function.parameters) {
      declareName(context, context.values, parameter->name, {.variable = parameter, .span = parameter->span});
    }
    function.body = checkBody(context, *declaration.body);
  }
  function.writes = context.writesGlobals || changesStateBeyondVariables(function.body);
  if (context.self != nullptr && !context.writesSelf) context.readOnlyMethods.insert(&function);
  context.function = nullptr;
  context.self = nullptr;
  context.prefix = std::move(outer);
}

}  // namespace shaderlab::sema
