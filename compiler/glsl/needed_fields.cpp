#include "compiler/glsl/needed_fields.h"

#include "compiler/lower/rewrite.h"

namespace shaderlab::glsl {
namespace {

using Fields = std::unordered_set<const ir::Field*>;

void addWhole(const ir::Type* type, Fields& fields) {
  if (type->isArray()) addWhole(type->element, fields);
  for (const ir::Field& field : type->fields) {
    if (fields.insert(&field).second) addWhole(field.type, fields);
  }
}

}  // namespace

Fields neededFieldsOf(const lower::StageProgram& program) {
  Fields fields;
  for (const auto& block : program.blocks) {
    for (const ir::Variable* uniform : block) addWhole(uniform->type, fields);
  }
  // A hosted stage has its interface in globals.
  for (const ir::Variable* global : program.globals) addWhole(global->type, fields);
  for (const lower::Constant& constant : program.constants) addWhole(constant.variable->type, fields);
  const auto add = [&](const ir::Expr* expr) {
    if (expr->op == ir::Op::Field) fields.insert(&(*expr)[0]->type->fields[expr->field]);
    if (expr->op != ir::Op::Construct) return;
    for (const ir::Field& field : expr->type->fields) fields.insert(&field);
  };
  for (const lower::Constant& constant : program.constants) ir::forEachExpr(constant.value, add);
  lower::forEachExpr(program, add);
  return fields;
}

}  // namespace shaderlab::glsl
