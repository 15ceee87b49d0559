#include "compiler/lower/layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/ir/fold.h"

namespace shaderlab::lower {
namespace {

using ir::Type;

constexpr std::uint32_t kRegister = 16;

std::uint32_t roundUp(std::uint32_t value, std::uint32_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

Extent vectorExtent(std::uint32_t length) { return {length * 4, length == 3 ? kRegister : length * 4}; }
Extent arrayExtent(Extent element, std::uint32_t count) {
  return {roundUp(element.size, kRegister) * count, kRegister};
}

/// How much of its last register a value fills.
std::uint32_t tailOf(const Type* type) {
  if (type->isArray()) return tailOf(type->element);
  if (!type->isStruct()) return (type->isMatrix() ? type->rows : type->columns) * 4;
  std::uint32_t end = 0, tail = kRegister;
  for (const ir::Field& field : type->fields) tail = place(end, extentOf(field.type)) % kRegister + tailOf(field.type);
  return tail;
}

/// Where a walk through a uniform's type stands.
struct Cursor {
  Uniform uniform;
  std::uint32_t component = 0;        ///< In the default value,
  std::uint32_t componentStride = 0;  ///< which steps by this much for each element.
};

void describe(const Type* type, Cursor cursor, const ir::Components& defaults, std::vector<Uniform>& uniforms) {
  Uniform& uniform = cursor.uniform;
  if (type->isNumeric()) {
    uniform.type = scalarTypeOf(type->scalar);
    uniform.rows = type->isMatrix() ? type->rows : type->columns;
    uniform.columns = type->isMatrix() ? type->columns : 1;
    for (std::uint32_t element = 0; !defaults.empty() && element < std::max(uniform.arraySize, 1U); ++element) {
      for (std::uint32_t i = 0; i < type->components; ++i) {
        uniform.defaultValue.push_back(defaults[cursor.component + element * cursor.componentStride +
                                                i % type->rows * type->columns + i / type->rows]);
      }
    }
    return uniforms.push_back(std::move(uniform));
  }
  if (type->isArray() && uniform.arraySize == 0 && !type->element->isArray()) {
    uniform.arraySize = type->count;
    uniform.arrayStride = roundUp(extentOf(type->element).size, kRegister);
    cursor.componentStride = type->element->components;
    return describe(type->element, std::move(cursor), defaults, uniforms);
  }
  std::uint32_t end = 0;
  for (std::uint32_t i = 0; i < type->memberCount(); ++i) {
    const Extent extent = extentOf(type->member(i));
    Cursor member = cursor;
    member.uniform.name += type->isArray() ? fmt::format("[{}]", i) : fmt::format(".{}", type->fields[i].name);
    member.uniform.offset += place(end, type->isArray() ? arrayExtent(extent, 1) : extent);
    describe(type->member(i), std::move(member), defaults, uniforms);
    cursor.component += type->member(i)->components;
  }
}

}  // namespace

ScalarType scalarTypeOf(ir::Scalar scalar) {
  switch (scalar) {
    case ir::Scalar::Bool: return ScalarType::Bool;
    case ir::Scalar::Int: return ScalarType::Int;
    case ir::Scalar::Uint: return ScalarType::Uint;
    default: return ScalarType::Float;
  }
}

Extent extentOf(const Type* type) {
  if (type->isMatrix())
    return type->columns == 1 ? vectorExtent(type->rows) : arrayExtent(vectorExtent(type->rows), type->columns);
  if (type->isArray()) return arrayExtent(extentOf(type->element), type->count);
  if (!type->isStruct()) return vectorExtent(type->columns);  // An object is an unused `int`.
  std::uint32_t end = type->fields.empty() ? 4 : 0;
  for (const ir::Field& field : type->fields) place(end, extentOf(field.type));
  return {roundUp(end, kRegister), kRegister};
}

std::uint32_t place(std::uint32_t& end, Extent extent) {
  const std::uint32_t offset = roundUp(end, extent.alignment);
  end = offset + extent.size;
  return offset;
}

bool isLooserThanDirect3d(const Type* type) {
  if (type->isArray()) return isLooserThanDirect3d(type->element);
  if (!type->isStruct()) return false;
  std::uint32_t end = 0, filled = 0;
  for (const ir::Field& field : type->fields) {
    const Extent extent = extentOf(field.type);
    const std::uint32_t offset = place(end, extent);
    const bool fitsEarlier = offset > filled && extent.size <= roundUp(filled, kRegister) - filled;
    if (fitsEarlier || isLooserThanDirect3d(field.type)) return true;
    filled = offset + extent.size - (extent.size < kRegister ? 0 : kRegister - tailOf(field.type));
  }
  return false;
}

void describeUniform(const ir::Variable& variable, std::uint32_t offset, std::vector<Uniform>& uniforms) {
  const ir::Components defaults =
      variable.initializer != nullptr ? ir::fold(variable.initializer).value_or(ir::Components()) : ir::Components();
  describe(variable.type, {{.name = std::string(variable.name), .offset = offset}}, defaults, uniforms);
}

}  // namespace shaderlab::lower
