#include "compiler/wgsl/names.h"

#include <unordered_set>

#include "compiler/preprocess/token.h"
#include "compiler/targets/reserved_words.h"

namespace shaderlab::wgsl {
namespace {

constexpr std::string_view kKeywords =
    "alias break case const const_assert continue continuing default diagnostic discard else enable false fn for if "
    "let loop override requires return struct switch true var while NULL Self abstract active alignas alignof as asm "
    "asm_fragment async attribute auto await become binding_array cast catch class co_await co_return co_yield "
    "coherent column_major common compile compile_fragment concept const_cast consteval constexpr constinit crate "
    "debugger decltype delete demote demote_to_helper do dynamic_cast enum explicit export extends extern external "
    "fallthrough filter final finally friend from fxgroup get goto groupshared highp impl implements import inline "
    "instanceof interface layout lowp macro macro_rules match mediump meta mod module move mut mutable namespace new "
    "nil noexcept noinline nointerpolation non_coherent noncoherent noperspective null nullptr of operator package "
    "packoffset partition pass patch pixelfragment precise precision premerge priv protected pub public readonly ref "
    "regardless register reinterpret_cast require resource restrict self set shared sizeof smooth snorm static "
    "static_assert static_cast std subroutine super target template this thread_local throw trait try type typedef "
    "typeid typename typeof union unless unorm unsafe unsized use using varying virtual volatile wgsl where with "
    "writeonly yield";

/// What the text uses, and a declaration would hide.
constexpr std::string_view kPredeclared =
    "workgroupUniformLoad "
    "abs acos all any array arrayLength asin atan atan2 atomic atomicAdd atomicAnd atomicCompareExchangeWeak "
    "atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicXor bitcast bool ceil cos cosh "
    "countOneBits cross degrees determinant distance dot dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine exp exp2 "
    "f32 faceForward firstLeadingBit firstTrailingBit float_from_bits floor fract function fwidth i32 inverseSqrt "
    "length log log2 main mat2x2f mat2x3f mat2x4f mat3x2f mat3x3f mat3x4f mat4x2f mat4x3f mat4x4f max min mix "
    "normalize pack2x16float pow private ptr r32float r32sint r32uint radians read read_write reflect refract "
    "reverseBits rg32float rg32sint rg32uint rgba16float rgba32float rgba32sint rgba32uint rgba8snorm rgba8unorm "
    "round sampler sampler_comparison saturate select sign sin sinh smoothstep sqrt storage storageBarrier tan tanh "
    "textureDimensions textureGather textureGatherCompare textureLoad textureNumLayers textureNumLevels "
    "textureNumSamples textureSample textureSampleBias textureSampleCompare textureSampleCompareLevel "
    "textureSampleGrad textureSampleLevel textureStore texture_2d texture_2d_array texture_3d texture_cube "
    "texture_cube_array texture_depth_2d texture_depth_2d_array texture_depth_cube texture_depth_cube_array "
    "texture_multisampled_2d texture_storage_2d texture_storage_2d_array texture_storage_3d transpose trunc u32 "
    "uniform unpack2x16float vec2 vec2f vec2i vec2u vec3 vec3f vec3i vec3u vec4 vec4f vec4i vec4u workgroup "
    "workgroupBarrier write";

bool isReserved(std::string_view name) {
  static const auto kWords = [] {
    std::unordered_set<std::string_view> words;
    for (const std::string_view list : {kKeywords, kPredeclared})
      forEachWord(list, [&](std::string_view word) { words.insert(word); });
    return words;
  }();
  return kWords.contains(name);
}

}  // namespace

std::string identifierFor(std::string_view name) {
  std::string identifier;
  for (const char c : name) {
    if (continuesWord(c) && c != '$') {
      identifier += c;
    } else if (c != ']' && !identifier.ends_with('_')) {
      identifier += '_';
    }
  }
  if (identifier.empty() || identifier == "_" || identifier.starts_with("__")) identifier.insert(0, "x");
  return isReserved(identifier) ? identifier + '_' : identifier;
}

}  // namespace shaderlab::wgsl
