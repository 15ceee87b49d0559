#include "compiler/ir/module.h"

#include <algorithm>
#include <bit>

#include "compiler/support/limits.h"

namespace shaderlab::ir {
namespace {

/// Stops just past the limit, which the type checker then reports.
std::uint32_t capped(std::uint64_t count) { return std::min<std::uint64_t>(count, limits::kComponents + 1); }

}  // namespace

const Expr* Expr::operand(Role role) const {
  const unsigned bit = 1U << static_cast<unsigned>(role);
  return (texture.roles & bit) != 0 ? operands[std::popcount(texture.roles & (bit - 1))] : nullptr;
}

const Attribute* Function::attribute(std::string_view lowerCaseName) const {
  for (const Attribute& candidate : attributes) {
    if (candidate.name == lowerCaseName) return &candidate;
  }
  return nullptr;
}

Variable* Module::addVariable(const Variable& variable) {
  Variable* added = arena.make(variable);
  added->id = variableCount++;
  return added;
}

const Type* Module::arrayOf(const Type* element, std::uint32_t count, Patch patch) {
  const Type*& type = interned[{"", element, count, patch}];
  if (type != nullptr) return type;
  type = arena.make(Type{.kind = TypeKind::Array,
                         .components = capped(std::uint64_t{element->components} * count),
                         .objects = capped(std::uint64_t{element->objects} * count),
                         .empties = capped(std::uint64_t{element->empties} * count),
                         .count = count,
                         .depth = element->depth + 1,
                         .patch = patch,
                         .element = element});
  return types.emplace_back(type);
}

const Type* Module::instanceOf(const Type* object, const Type* element, Modifiers texelModifiers) {
  if (object->element == element && object->texelModifiers.bits == texelModifiers.bits) return object;
  const Type*& type = interned[{object->name, element, texelModifiers.bits, Patch::None}];
  if (type != nullptr) return type;
  Type* instance = arena.make(*object);
  instance->element = element;
  instance->texelModifiers = texelModifiers;
  type = instance;
  return types.emplace_back(type);
}

const Type* Module::addStruct(std::string_view name, std::span<const Field> fields, const Type* base) {
  Type type{.kind = TypeKind::Struct,
            .empties = fields.empty(),
            .depth = base != nullptr ? base->depth + 1 : 0,
            .base = base,
            .name = name,
            .fields = arena.copy(fields)};
  for (const Field& field : fields) {
    type.components = capped(type.components + field.type->components);
    type.objects = capped(type.objects + field.type->objects);
    type.empties = capped(type.empties + field.type->empties);
    type.depth = std::max(type.depth, field.type->depth + 1);
  }
  return types.emplace_back(arena.make(type));
}

const Function* Module::findFunction(std::string_view name) const {
  const auto found = std::find_if(functions.rbegin(), functions.rend(), [&](const Function& function) {
    return function.name == name && function.body != nullptr;
  });
  return found != functions.rend() ? &*found : nullptr;
}

}  // namespace shaderlab::ir
