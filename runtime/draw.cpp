#include "shaderlab/draw.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace shaderlab {
namespace {

constexpr std::size_t kColumnStride = 16;

double numberAt(const Values::Numbers& numbers, std::size_t index) {
  if (numbers.isInteger) return std::bit_cast<std::int32_t>(numbers.words[index]);
  return std::bit_cast<float>(numbers.words[index]);
}

void writeScalar(ScalarType type, double value, char* memory) {
  std::uint32_t word = value != 0;
  if (type == ScalarType::Float) {
    word = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  } else if (type != ScalarType::Bool && !std::isnan(value)) {
    word = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp<double>(value, INT32_MIN, UINT32_MAX)));
  }
  std::memcpy(memory, &word, sizeof word);
}

/// Copies as much of one element as both sides have.
void writeElement(const Uniform& uniform, const Values::Numbers& numbers, std::size_t element, char* memory) {
  const std::size_t first = element * numbers.width;
  const std::size_t rows = std::min(uniform.rows, numbers.width), columns = numbers.width == 16 ? uniform.columns : 1;
  const bool isPlain = uniform.type == ScalarType::Float && !numbers.isInteger;
  for (std::size_t column = 0; column < columns; ++column, memory += kColumnStride) {
    const std::size_t source = first + column * 4;
    if (isPlain && rows == 4) {
      std::memcpy(memory, numbers.words + source, kColumnStride);
      continue;
    }
    for (std::size_t row = 0; row < rows; ++row)
      writeScalar(uniform.type, numberAt(numbers, source + row), memory + row * 4);
  }
}

/// The usual case, as one copy of a size that the compiler knows: floats that fill a scalar, a vector or a 4x4 matrix.
bool copyPlain(const Uniform& uniform, const Values::Numbers& numbers, char* memory) {
  const unsigned width = uniform.rows * uniform.columns;
  if (numbers.width < width || numbers.isInteger || uniform.type != ScalarType::Float || uniform.arraySize != 0)
    return false;
  const auto copy = [&](std::size_t bytes) { return std::memcpy(memory, numbers.words, bytes) != nullptr; };
  if (uniform.columns != 1) return width == 16 && copy(64);
  return width == 4 ? copy(16) : width == 1 ? copy(4) : width == 3 ? copy(12) : copy(8);
}

void writeVector(const Uniform& uniform, const Vec4& vector, char* memory) {
  for (std::size_t row = 0; row < uniform.rows; ++row) writeScalar(uniform.type, vector[row], memory + row * 4);
}

void writeInitialiser(const Uniform& uniform, char* memory) {
  const std::size_t elementSize = std::size_t{uniform.rows} * uniform.columns;
  const std::size_t count = std::min(uniform.defaultValue.size(), elementSize * std::max(uniform.arraySize, 1U));
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t element = i / elementSize, column = i % elementSize / uniform.rows, row = i % uniform.rows;
    writeScalar(uniform.type, uniform.defaultValue[i],
                memory + element * uniform.arrayStride + column * kColumnStride + row * 4);
  }
}

Comparison reversed(Comparison comparison) {
  switch (comparison) {
    case Comparison::Less: return Comparison::Greater;
    case Comparison::LEqual: return Comparison::GEqual;
    case Comparison::Greater: return Comparison::Less;
    case Comparison::GEqual: return Comparison::LEqual;
    default: return comparison;
  }
}

}  // namespace

Draw::Draw(const LoadedPass& pass, const Material& material, const Context& context, std::span<const Object> objects)
    : pass_(pass),
      material_(material.values()),
      context_(context),
      objects_(objects),
      program_(pass.program(material_, context.globals)) {}

inline Values::Numbers Draw::find(Name name, std::size_t object) const {
  if (object < objects_.size()) {
    if (const Values::Numbers numbers = objects_[object].values.numbers(name)) return numbers;
  }
  if (const Values::Numbers numbers = material_.numbers(name)) return numbers;
  return context_.globals.numbers(name);
}

Texture Draw::texture(Name name) const {
  const Texture* found = objects_.empty() ? nullptr : objects_[0].values.texture(name);
  if (!found) found = material_.texture(name);
  if (!found) found = context_.globals.texture(name);
  return found ? *found : Texture();
}

PipelineState Draw::state() const {
  PipelineState state = pass_.state_;
  for (const auto& [field, target, property] : pass_.dynamicState_) {
    // As in Unity, an object's own values do not reach the render state.
    const Values::Numbers numbers = find(property, objects_.size());
    state.set(field, target, numbers ? static_cast<float>(numberAt(numbers, 0)) : 0);
  }
  if (state.depthTest == Comparison::Disabled) state.depthTest = Comparison::Always;
  for (StencilFace* face : {&state.front, &state.back}) {
    if (face->comparison == Comparison::Disabled) *face = {};
    state.stencilTest = state.stencilTest || *face != StencilFace();
  }
  const Conventions& conventions = context_.conventions();
  if (conventions.reversedZ) {
    state.depthTest = reversed(state.depthTest);
    state.depthBiasSlope = 0 - state.depthBiasSlope;
    state.depthBiasConstant = 0 - state.depthBiasConstant;
  }
  const bool isMirrored = context_.isMirrored() != (!objects_.empty() && objects_[0].isMirrored);
  state.frontCounterClockwise = conventions.counterClockwise != isMirrored;
  return state;
}

void Draw::fill(const LoadedBlock& block, void* memory) const {
  std::memset(memory, 0, block.block->size);
  for (const LoadedUniform& loaded : block.uniforms) {
    const Uniform& uniform = *loaded.uniform;
    char* place = static_cast<char*>(memory) + uniform.offset;
    const Values::Numbers numbers = find(loaded.name, 0);
    if (copyPlain(uniform, numbers, place)) continue;
    if (!numbers) fillUnset(loaded, place);
    const std::size_t count = std::min(numbers.count, std::max(uniform.arraySize, 1U));
    for (std::size_t i = 0; i < count; ++i) writeElement(uniform, numbers, i, place + i * uniform.arrayStride);
  }
}

void Draw::fillUnset(const LoadedUniform& loaded, char* memory) const {
  using Origin = LoadedUniform::Origin;
  const Uniform& uniform = *loaded.uniform;
  switch (loaded.origin) {
    case Origin::Initialiser: return writeInitialiser(uniform, memory);
    case Origin::LocalKeyword: return writeScalar(uniform.type, material_.isEnabled(loaded.source), memory);
    case Origin::Keyword:
      return writeScalar(uniform.type, material_.isEnabled(loaded.source) || context_.globals.isEnabled(loaded.source),
                         memory);
    case Origin::HdrDecode: return writeVector(uniform, {1, 1, 0, 0}, memory);
    case Origin::TexelSize: {
      const Texture source = texture(loaded.source);
      const auto width = static_cast<float>(source.width), height = static_cast<float>(source.height);
      return writeVector(uniform, {1 / width, 1 / height, width, height}, memory);
    }
    case Origin::Instances:
      for (std::size_t i = 0; i < std::min<std::size_t>(objects_.size(), uniform.arraySize); ++i) {
        if (const Values::Numbers numbers = find(loaded.source, i))
          writeElement(uniform, numbers, 0, memory + i * uniform.arrayStride);
      }
  }
}

}  // namespace shaderlab
