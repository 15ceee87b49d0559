// What one compiled stage reads and writes, with the slots and offsets that hold on its target.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace shaderlab {

/// Each is four bytes in a block; a `Bool` is 0 or 1.
enum class ScalarType : std::uint8_t { Float, Int, Uint, Bool };

/// A scalar, vector or matrix in a block, or an array of them. Structs are flattened: `_Light.color`. An array
/// of structs gives one strided uniform a field, `_Lights.color`; further dimensions are spelt out: `_Grid[1]`.
struct Uniform {
  std::string name;      ///< The author's spelling.
  std::string codeName;  ///< The spelling in the target's text, where it differs; else empty.
  ScalarType type = ScalarType::Float;
  std::uint8_t rows = 1;     ///< A vector's length, or a matrix's height.
  std::uint8_t columns = 1;  ///< Matrices are stored column by column, 16 bytes apart.
  std::uint32_t offset = 0;
  std::uint32_t arraySize = 0;  ///< 0 where it is no array.
  std::uint32_t arrayStride = 0;
  std::vector<double> defaultValue;  ///< From an initialiser, in storage order without padding; else empty.
  bool operator==(const Uniform&) const = default;
};

/// `set` has meaning for SPIR-V, and is WGSL's group. On GL, `binding` is a suggestion: bind by `codeName`.
struct Slot {
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
  bool operator==(const Slot&) const = default;
};

struct UniformBlock {
  std::string name;  ///< As in the target's text. Empty where the target was built with plain uniforms.
  Slot slot;
  std::uint32_t size = 0;  ///< std140, a multiple of 16.
  std::vector<Uniform> uniforms;
  bool operator==(const UniformBlock&) const = default;
};

enum class ResourceKind : std::uint8_t {
  SampledTexture,  ///< A texture combined with one sampler. A texture used with two samplers is listed twice.
  StorageTexture,  ///< `RWTexture*`.
  StorageBuffer,   ///< Structured, byte-address and typed buffers, packed as Direct3D packs them.
};

enum class TextureShape : std::uint8_t { Flat, FlatArray, Volume, Cube, CubeArray, Multisampled, MultisampledArray };

struct Resource {
  std::string name;      ///< The author's spelling. The counter of a buffer `B` is the buffer `B.counter`.
  std::string codeName;  ///< The spelling in the target's text.
  ResourceKind kind = ResourceKind::SampledTexture;
  Slot slot;
  TextureShape shape = TextureShape::Flat;  ///< One-dimensional textures are flat, one texel high.
  ScalarType type = ScalarType::Float;      ///< Of a texel.
  std::uint8_t components = 4;              ///< Of a texel.
  /// The `SamplerState`'s name, such as `sampler_MainTex` or `my_point_clamp`. Empty: the texture's own settings.
  std::string sampler;
  bool comparison = false;   ///< Sampled with a depth comparison.
  bool writable = false;     ///< Storage resources only.
  bool writeOnly = false;    ///< A storage texture that WGSL declares so.
  std::uint32_t stride = 0;  ///< Of a buffer's elements.
  std::string format;        ///< Of a storage texture, as GLSL names it: `rgba32f`, `rgba8`, `r32ui`.
  /// Set in WGSL, and where an HLSL or MSL stage has more textures than samplers, and shares them: the sampler's slot,
  /// or `kNoSampler` for a texture that is only loaded from. Otherwise the sampler has the texture's slot.
  std::optional<std::int32_t> samplerBinding;
  static constexpr std::int32_t kNoSampler = -1;
  bool operator==(const Resource&) const = default;
};

/// A vertex attribute, or a fragment stage's colour output.
struct Attribute {
  std::string semantic;  ///< Upper case, with its index: `POSITION0`, `TEXCOORD1`, `SV_TARGET0`.
  std::string codeName;
  std::uint32_t location = 0;
  ScalarType type = ScalarType::Float;
  std::uint8_t components = 4;
  bool operator==(const Attribute&) const = default;
};

struct Reflection {
  std::string entryPoint;
  std::uint32_t version = 0;  ///< Of the target's language: 330 for GLSL 3.30, 20100 for MSL 2.1, 50 for HLSL 5.0.
  std::vector<UniformBlock> blocks;
  std::vector<Resource> resources;
  std::vector<Attribute> inputs;                  ///< Vertex stage.
  std::vector<Attribute> outputs;                 ///< Fragment stage.
  std::uint32_t patchSize = 0;                    ///< Hull stage: the control points that it takes in.
  std::array<std::uint32_t, 3> threadGroup = {};  ///< Compute stage.
  /// Texture properties that the target had no sampler left for. The code has their default colours in their place.
  std::vector<std::string> constantTextures;
  bool operator==(const Reflection&) const = default;
};

}  // namespace shaderlab
