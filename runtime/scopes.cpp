#include "runtime/scopes.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace shaderlab {
namespace {

void writeScalar(ScalarType type, double value, char* memory) {
  std::uint32_t word = value != 0;
  if (type == ScalarType::Float) {
    word = std::bit_cast<std::uint32_t>(static_cast<float>(value));
  } else if (type != ScalarType::Bool && !std::isnan(value)) {
    word = static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp<double>(value, INT32_MIN, UINT32_MAX)));
  }
  std::memcpy(memory, &word, sizeof word);
}

void writeElement(const Uniform& uniform, const Values::Numbers& numbers, std::size_t element, char* memory) {
  const std::size_t first = element * numbers.width;
  if (uniform.type == ScalarType::Float && uniform.rows == 4 && numbers.width == uniform.columns * 4) {
    for (std::size_t column = 0; column < uniform.columns; ++column)
      std::memcpy(memory + column * 16, numbers.words + first + column * 4, 16);
    return;
  }
  forEachSharedWord(uniform, numbers, [&](std::uint32_t word, std::uint32_t offset) {
    writeScalar(uniform.type, numberAt(numbers, first + word), memory + offset);
  });
}

void writeVector(const Uniform& uniform, const Vec4& vector, char* memory) {
  for (std::size_t row = 0; row < uniform.rows; ++row) writeScalar(uniform.type, vector[row], memory + row * 4);
}

void writeInitialiser(const Uniform& uniform, char* memory) {
  const std::size_t elementSize = std::size_t{uniform.rows} * uniform.columns;
  const std::size_t count = std::min(uniform.defaultValue.size(), elementSize * std::max(uniform.arraySize, 1U));
  for (std::size_t i = 0; i < count; ++i) {
    const std::size_t element = i / elementSize, column = i % elementSize / uniform.rows, row = i % uniform.rows;
    writeScalar(uniform.type, uniform.defaultValue[i], memory + element * uniform.arrayStride + column * 16 + row * 4);
  }
}

void writeUnset(const Scopes& scopes, const LoadedUniform& loaded, char* memory) {
  using Origin = LoadedUniform::Origin;
  const Uniform& uniform = *loaded.uniform;
  switch (loaded.origin) {
    case Origin::Initialiser: return writeInitialiser(uniform, memory);
    case Origin::LocalKeyword: return writeScalar(uniform.type, scopes.material.isEnabled(loaded.source), memory);
    case Origin::Keyword:
      return writeScalar(uniform.type,
                         scopes.material.isEnabled(loaded.source) || scopes.globals.isEnabled(loaded.source), memory);
    case Origin::HdrDecode: return writeVector(uniform, {1, 1, 0, 0}, memory);
    case Origin::TexelSize: {
      const Texture source = scopes.texture(loaded.source);
      const auto width = static_cast<float>(source.width), height = static_cast<float>(source.height);
      return writeVector(uniform, {1 / width, 1 / height, width, height}, memory);
    }
    case Origin::Instances:
      for (std::size_t i = 0; i < std::min<std::size_t>(scopes.objects.size(), uniform.arraySize); ++i) {
        if (const Values::Numbers numbers = scopes.numbers(loaded.source, i))
          writeElement(uniform, numbers, 0, memory + i * uniform.arrayStride);
      }
  }
}

}  // namespace

double numberAt(const Values::Numbers& numbers, std::size_t index) {
  if (numbers.isInteger) return std::bit_cast<std::int32_t>(numbers.words[index]);
  return std::bit_cast<float>(numbers.words[index]);
}

const Values* Scopes::owner(Name name, std::size_t object) const {
  if (object < objects.size() && objects[object].values.numbers(name)) return &objects[object].values;
  return material.numbers(name) ? &material : globals.numbers(name) ? &globals : nullptr;
}

Values::Numbers Scopes::numbers(Name name, std::size_t object) const {
  const Values* values = owner(name, object);
  return values != nullptr ? values->numbers(name) : Values::Numbers();
}

Texture Scopes::texture(Name name) const {
  const Texture* found = objects.empty() ? nullptr : objects[0].values.texture(name);
  if (!found) found = material.texture(name);
  if (!found) found = globals.texture(name);
  return found ? *found : Texture();
}

void Scopes::write(const LoadedUniform& loaded, char* block) const {
  const Uniform& uniform = *loaded.uniform;
  char* const place = block + uniform.offset;
  const Values::Numbers given = numbers(loaded.name);
  if (!given) return writeUnset(*this, loaded, place);
  const std::size_t count = std::min(given.count, std::max(uniform.arraySize, 1U));
  for (std::size_t i = 0; i < count; ++i) writeElement(uniform, given, i, place + i * uniform.arrayStride);
}

}  // namespace shaderlab
