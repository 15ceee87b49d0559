#include "compiler/ir/type.h"

#include <fmt/core.h>

#include <array>
#include <cassert>

namespace shaderlab::ir {
namespace {

/// The first six name the scalars in order.
constexpr std::pair<std::string_view, Scalar> kScalarNames[] = {
    {"bool", Scalar::Bool},       {"int", Scalar::Int},       {"uint", Scalar::Uint},    {"half", Scalar::Half},
    {"float", Scalar::Float},     {"double", Scalar::Double}, {"dword", Scalar::Uint},   {"min16float", Scalar::Half},
    {"min10float", Scalar::Half}, {"min16int", Scalar::Int},  {"min12int", Scalar::Int}, {"min16uint", Scalar::Uint},
};

constexpr std::size_t indexOf(TypeKind kind, Scalar scalar, unsigned rows, unsigned columns) {
  const std::size_t shape = kind == TypeKind::Scalar ? 0 : kind == TypeKind::Vector ? columns : rows * 4 + columns;
  return static_cast<std::size_t>(scalar) * 21 + shape;
}

constexpr auto kNumericTypes = [] {
  std::array<Type, 6 * 21> types = {};
  for (std::size_t i = 0; i < 6; ++i) {
    const auto scalar = static_cast<Scalar>(i);
    const auto add = [&](TypeKind kind, std::uint8_t rows, std::uint8_t columns) {
      types[indexOf(kind, scalar, rows, columns)] = {kind, scalar, rows, columns,
                                                     static_cast<std::uint32_t>(rows * columns)};
    };
    add(TypeKind::Scalar, 1, 1);
    for (std::uint8_t columns = 1; columns <= 4; ++columns) {
      add(TypeKind::Vector, 1, columns);
      for (std::uint8_t rows = 1; rows <= 4; ++rows) add(TypeKind::Matrix, rows, columns);
    }
  }
  return types;
}();

constexpr Type object(std::string_view name, ObjectKind kind, TextureShape shape = TextureShape::Flat,
                      bool oneDimensional = false) {
  return {.kind = TypeKind::Object,
          .components = 1,
          .objects = 1,
          .object = kind,
          .shape = shape,
          .oneDimensional = oneDimensional,
          .element = &kNumericTypes[indexOf(TypeKind::Vector, Scalar::Float, 1, 4)],
          .name = name};
}

constexpr Type kObjectTypes[] = {
    object("SamplerState", ObjectKind::Sampler),
    object("SamplerComparisonState", ObjectKind::ComparisonSampler),
    object("sampler1D", ObjectKind::CombinedSampler, TextureShape::Flat, true),
    object("sampler2D", ObjectKind::CombinedSampler),
    object("sampler3D", ObjectKind::CombinedSampler, TextureShape::Volume),
    object("samplerCUBE", ObjectKind::CombinedSampler, TextureShape::Cube),
    object("Texture1D", ObjectKind::Texture, TextureShape::Flat, true),
    object("Texture1DArray", ObjectKind::Texture, TextureShape::FlatArray, true),
    object("Texture2D", ObjectKind::Texture),
    object("Texture2DArray", ObjectKind::Texture, TextureShape::FlatArray),
    object("Texture2DMS", ObjectKind::Texture, TextureShape::Multisampled),
    object("Texture2DMSArray", ObjectKind::Texture, TextureShape::MultisampledArray),
    object("Texture3D", ObjectKind::Texture, TextureShape::Volume),
    object("TextureCube", ObjectKind::Texture, TextureShape::Cube),
    object("TextureCubeArray", ObjectKind::Texture, TextureShape::CubeArray),
    object("RWTexture1D", ObjectKind::WritableTexture, TextureShape::Flat, true),
    object("RWTexture1DArray", ObjectKind::WritableTexture, TextureShape::FlatArray, true),
    object("RWTexture2D", ObjectKind::WritableTexture),
    object("RWTexture2DArray", ObjectKind::WritableTexture, TextureShape::FlatArray),
    object("RWTexture3D", ObjectKind::WritableTexture, TextureShape::Volume),
    object("Buffer", ObjectKind::Buffer),
    object("StructuredBuffer", ObjectKind::Buffer),
    object("RWBuffer", ObjectKind::WritableBuffer),
    object("RWStructuredBuffer", ObjectKind::WritableBuffer),
    object("AppendStructuredBuffer", ObjectKind::AppendBuffer),
    object("ConsumeStructuredBuffer", ObjectKind::ConsumeBuffer),
    object("ByteAddressBuffer", ObjectKind::ByteBuffer),
    object("RWByteAddressBuffer", ObjectKind::WritableByteBuffer),
    object("PointStream", ObjectKind::PointStream),
    object("LineStream", ObjectKind::LineStream),
    object("TriangleStream", ObjectKind::TriangleStream),
};

/// Older spellings.
constexpr std::pair<std::string_view, std::string_view> kAliases[] = {
    {"sampler", "SamplerState"},    {"texture", "Texture2D"}, {"texture2D", "Texture2D"}, {"texture3D", "Texture3D"},
    {"textureCUBE", "TextureCube"}, {"vector", "float4"},     {"matrix", "float4x4"},
};

const Type* numericTypeNamed(std::string_view name) {
  const auto isSize = [](char c) { return c >= '1' && c <= '4'; };
  for (const auto& [prefix, scalar] : kScalarNames) {
    if (name[0] != prefix[0] || !name.starts_with(prefix)) continue;
    const std::string_view size = name.substr(prefix.size());
    if (size.empty()) return scalarType(scalar);
    if (size.size() == 1 && isSize(size[0])) return numericType(TypeKind::Vector, scalar, 1, size[0] - '0');
    if (size.size() == 3 && isSize(size[0]) && size[1] == 'x' && isSize(size[2])) {
      return matrixType(scalar, size[0] - '0', size[2] - '0');
    }
  }
  return nullptr;
}

}  // namespace

std::uint32_t Type::memberCount() const {
  switch (kind) {
    case TypeKind::Vector: return columns;
    case TypeKind::Matrix: return rows;
    case TypeKind::Array: return count;
    default: return static_cast<std::uint32_t>(fields.size());
  }
}

const Type* Type::member(std::uint32_t index) const {
  switch (kind) {
    case TypeKind::Vector: return scalarType(scalar);
    case TypeKind::Matrix: return numericType(TypeKind::Vector, scalar, 1, columns);
    case TypeKind::Struct: return fields[index].type;
    default: return element;
  }
}

std::span<const Type> objectTypes() { return kObjectTypes; }

const Type* voidType() {
  static constexpr Type kVoid;
  return &kVoid;
}

const Type* numericType(TypeKind kind, Scalar scalar, unsigned rows, unsigned columns) {
  assert(rows >= 1 && rows <= 4 && columns >= 1 && columns <= 4);
  return &kNumericTypes[indexOf(kind, scalar, rows, columns)];
}

const Type* builtinType(std::string_view name) {
  if (name.empty()) return nullptr;
  if (const Type* numeric = numericTypeNamed(name)) return numeric;
  if (name == "void") return voidType();
  for (const Type& type : kObjectTypes) {
    if (type.name == name) return &type;
  }
  for (const auto& [alias, meaning] : kAliases) {
    if (alias == name) return builtinType(meaning);
  }
  // Unity's compiler has these as hints of precision: `sampler2D_float`, `Texture2D_half`.
  if (!name.ends_with("_float") && !name.ends_with("_half")) return nullptr;
  const std::string_view stem = name.substr(0, name.rfind('_'));
  return stem.starts_with("sampler") || stem.starts_with("Texture") ? builtinType(stem) : nullptr;
}

bool isBuiltinTypeName(std::string_view name) {
  return builtinType(name) != nullptr || name == "InputPatch" || name == "OutputPatch";
}

unsigned axisCount(TextureShape shape) {
  return shape == TextureShape::Volume || shape == TextureShape::Cube || shape == TextureShape::CubeArray ? 3 : 2;
}

unsigned coordinateCount(TextureShape shape) {
  return axisCount(shape) + (shape == TextureShape::FlatArray || shape == TextureShape::CubeArray ||
                             shape == TextureShape::MultisampledArray);
}

std::string nameOf(const Type* type) {
  const std::string_view scalar = kScalarNames[static_cast<std::size_t>(type->scalar)].first;
  switch (type->kind) {
    case TypeKind::Void: return "void";
    case TypeKind::Scalar: return std::string(scalar);
    case TypeKind::Vector: return fmt::format("{}{}", scalar, type->columns);
    case TypeKind::Matrix: return fmt::format("{}{}x{}", scalar, type->rows, type->columns);
    case TypeKind::Array: {
      std::string dimensions;
      for (; type->isArray(); type = type->element) dimensions += fmt::format("[{}]", type->count);
      return nameOf(type) + dimensions;
    }
    case TypeKind::Struct: return type->name.empty() ? "struct" : std::string(type->name);
    case TypeKind::Object: break;
  }
  if (type->element == vectorType(Scalar::Float, 4)) return std::string(type->name);
  return fmt::format("{}<{}>", type->name, nameOf(type->element));
}

}  // namespace shaderlab::ir
