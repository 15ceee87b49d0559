// The types of Cg/HLSL. Each type exists once, so pointers compare them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "compiler/ir/modifiers.h"
#include "compiler/source/span.h"
#include "shaderlab/reflection.h"

namespace shaderlab::ir {

/// In the order of promotion.
enum class Scalar : std::uint8_t { Bool, Int, Uint, Half, Float, Double };

constexpr bool isFloating(Scalar scalar) { return scalar >= Scalar::Half; }
constexpr bool isInteger(Scalar scalar) { return scalar == Scalar::Int || scalar == Scalar::Uint; }
/// `half` differs from `float` only in choosing overloads, and as a hint of precision.
constexpr Scalar stored(Scalar scalar) { return scalar == Scalar::Half ? Scalar::Float : scalar; }

enum class TypeKind : std::uint8_t { Void, Scalar, Vector, Matrix, Array, Struct, Object };

enum class ObjectKind : std::uint8_t {
  Sampler,
  ComparisonSampler,
  CombinedSampler,  ///< `sampler2D` and its kin.
  Texture,
  WritableTexture,
  Buffer,  ///< Structured or typed.
  WritableBuffer,
  AppendBuffer,
  ConsumeBuffer,
  ByteBuffer,
  WritableByteBuffer,
  PointStream,
  LineStream,
  TriangleStream,
};

enum class Patch : std::uint8_t { None, Input, Output };

struct Type;

struct Field {
  std::string_view name;
  const Type* type = nullptr;
  std::string_view semantic;
  Modifiers modifiers;
  Span span;
};

struct Type {
  TypeKind kind = TypeKind::Void;
  Scalar scalar = Scalar::Float;
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;      ///< Also a vector's length.
  std::uint32_t components = 0;  ///< The scalars and objects in a value.
  std::uint32_t objects = 0;     ///< The objects among them.
  std::uint32_t empties = 0;     ///< The structs without fields in a value, which take time to walk too.
  std::uint32_t count = 0;       ///< An array's length.
  std::uint32_t depth = 0;       ///< Arrays, structs and bases inside each other.
  Patch patch = Patch::None;     ///< `InputPatch` and `OutputPatch` are arrays.
  ObjectKind object = ObjectKind::Sampler;
  TextureShape shape = TextureShape::Flat;
  bool oneDimensional = false;
  Modifiers texelModifiers;       ///< `unorm` or `snorm`.
  const Type* element = nullptr;  ///< Of an array, texture, buffer or stream.
  const Type* base = nullptr;     ///< The struct that this one derives from.
  std::string_view name;          ///< Of a struct or object.
  std::span<const Field> fields;  ///< Those of the base come first.

  bool isVoid() const { return kind == TypeKind::Void; }
  bool isNumeric() const { return kind >= TypeKind::Scalar && kind <= TypeKind::Matrix; }
  bool isScalarOrVector() const { return kind == TypeKind::Scalar || kind == TypeKind::Vector; }
  bool isMatrix() const { return kind == TypeKind::Matrix; }
  bool isArray() const { return kind == TypeKind::Array; }
  bool isStruct() const { return kind == TypeKind::Struct; }
  bool isObject() const { return kind == TypeKind::Object; }
  bool is(ObjectKind other) const { return isObject() && object == other; }
  bool isStream() const { return isObject() && object >= ObjectKind::PointStream; }
  /// `float`, `float1` or `float1x1`, of any scalar.
  bool isSingle() const { return isNumeric() && components == 1; }
  bool holdsOnlyObjects() const { return objects > 0 && objects == components; }

  /// An array's elements, a struct's fields, a matrix's rows or a vector's scalars.
  std::uint32_t memberCount() const;
  const Type* member(std::uint32_t index) const;
};

const Type* voidType();
const Type* numericType(TypeKind kind, Scalar scalar, unsigned rows, unsigned columns);
inline const Type* scalarType(Scalar scalar) { return numericType(TypeKind::Scalar, scalar, 1, 1); }
/// A scalar where `length` is 1.
inline const Type* vectorType(Scalar scalar, unsigned length) {
  return numericType(length == 1 ? TypeKind::Scalar : TypeKind::Vector, scalar, 1, length);
}
inline const Type* matrixType(Scalar scalar, unsigned rows, unsigned columns) {
  return numericType(TypeKind::Matrix, scalar, rows, columns);
}
inline const Type* withScalar(const Type* type, Scalar scalar) {
  return numericType(type->kind, scalar, type->rows, type->columns);
}

/// The type that a name such as `half3x3`, `void` or `Texture2D` stands for without template arguments; else null.
const Type* builtinType(std::string_view name);
std::span<const Type> objectTypes();
/// Also true of templates that need their arguments.
bool isBuiltinTypeName(std::string_view name);

/// The numbers that address a texel: with the layer, without a mip level.
unsigned coordinateCount(TextureShape shape);
/// The same without the layer: the length of a derivative or an offset.
unsigned axisCount(TextureShape shape);

/// As HLSL spells it.
std::string nameOf(const Type* type);

}  // namespace shaderlab::ir
