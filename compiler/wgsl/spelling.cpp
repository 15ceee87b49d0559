#include "compiler/wgsl/spelling.h"

#include "compiler/lower/columns.h"
#include "compiler/lower/rewrite.h"

namespace shaderlab::wgsl {

const ir::Variable* variableOf(const ir::Expr* place) {
  const ir::Expr* root = rootOf(place);
  if (root->op == ir::Op::BufferWord) root = (*root)[0];
  return root->op == ir::Op::Variable ? root->variable : nullptr;
}

Spelling::Spelling(const lower::StageProgram& program)
    : program(program), features(program.features), variables_(program.module->variableCount) {
  forEachExpr(program, [&](const ir::Expr* expr) {
    if (expr->op == ir::Op::Variable && expr->variable->storage == ir::Storage::Builtin)
      builtins.try_emplace(expr->variable->builtin);
    if (expr->op == ir::Op::Intrinsic && ir::isAtomic(expr->intrinsic)) atomic_.insert(variableOf((*expr)[0]));
    for (std::size_t i = 0; expr->writes && i < expr->operands.size(); ++i) {
      if (writesOperand(expr, i)) written_.insert(variableOf((*expr)[i]));
    }
  });
  for (const std::vector<const ir::Variable*>& block : program.blocks) {
    for (const ir::Variable* member : block) markAsUniform(member->type);
  }
}

void Spelling::markAsUniform(const ir::Type* type) {
  if (type->isArray()) return markAsUniform(type->element);
  if (!type->isStruct() || !uniformStructs_.insert(type).second) return;
  for (const ir::Field& field : type->fields) markAsUniform(field.type);
}

std::string Spelling::type(const ir::Type* spelt) {
  constexpr std::array<std::string_view, 6> kScalars = {"bool", "i32", "u32", "f32", "f32", "f32"};
  constexpr std::array<std::string_view, 6> kSuffixes = {"<bool>", "i", "u", "f", "f", "f"};
  if (const ir::Type* element = lower::arrayElementOf(spelt))
    return "array<" + type(element) + ", " + std::to_string(lower::arrayLengthOf(spelt)) + '>';
  if (spelt->isObject()) return "i32";
  if (spelt->isStruct()) return structOf(spelt).name;
  if (spelt->scalar == ir::Scalar::Double) features.add(Feature::Doubles);
  const auto scalar = static_cast<std::size_t>(spelt->scalar);
  const auto digit = [](unsigned value) { return static_cast<char>('0' + value); };
  if (spelt->components == 1) return std::string(kScalars[scalar]);
  if (lower::isNativeMatrix(spelt)) return {'m', 'a', 't', digit(spelt->columns), 'x', digit(spelt->rows), 'f'};
  return std::string{'v', 'e', 'c', digit(spelt->components)}.append(kSuffixes[scalar]);
}

const Spelling::Struct& Spelling::structOf(const ir::Type* defined) {
  if (const auto found = structs_.find(defined); found != structs_.end()) return found->second;
  // The name must not be one that a variable in scope already has.
  Struct spelt{claimLocal(defined->name.empty() ? "Unnamed" : defined->name)};
  globals_.reserve(spelt.name);
  UniqueNames fields;
  std::string members = defined->fields.empty() ? "  unused: i32,\n" : "";
  for (const ir::Field& field : defined->fields)
    members +=
        "  " + spelt.fields.emplace_back(fields.take(identifierFor(field.name))) + ": " + type(field.type) + ",\n";
  if (uniformStructs_.contains(defined)) members.insert(2, "@align(16) ");  // As std140 has it.
  structs += "struct " + spelt.name + " {\n" + members + "}\n";
  return structs_[defined] = std::move(spelt);
}

}  // namespace shaderlab::wgsl
