#include "compiler/glsl/names.h"

#include <algorithm>
#include <unordered_map>

#include "compiler/preprocess/token.h"

namespace shaderlab::glsl {
namespace {

// Each list has the keywords, and the functions that generated code may call and a variable would hide.
// SPIRV-Cross avoids GLSL's words in every language.
constexpr std::string_view kGlslWords =
    "abs acos acosh active all any asin asinh asm atan atanh atomic_uint attribute barrier bitCount bitfieldExtract "
    "bitfieldInsert bitfieldReverse bool buffer cast ceil centroid clamp class coherent common cos cosh cross dFdx "
    "dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine defined degrees demote determinant distance dot double EmitVertex "
    "EndPrimitive enum equal exp exp2 extern external faceforward filter findLSB findMSB fixed flat float "
    "floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth goto greaterThan greaterThanEqual half "
    "highp imageLoad imageSize imageStore in inline inout input int intBitsToFloat interface invariant inverse "
    "inversesqrt isinf isnan layout ldexp length lessThan lessThanEqual log log2 long lowp main matrixCompMult max "
    "mediump memoryBarrier memoryBarrierShared min mix mod modf noinline noise1 noise2 noise3 noise4 noperspective "
    "normalize not notEqual out outerProduct output packed packHalf2x16 packSnorm2x16 packSnorm4x8 packUnorm2x16 "
    "packUnorm4x8 partition patch pow precise precision public radians readonly reflect refract resource restrict "
    "round roundEven sample sampler samplerShadow shadow2D shared short sign sin sinh sizeof smooth smoothstep sqrt "
    "static step subroutine superp tan tanh template texelFetch texture textureGather textureGatherOffset textureGrad "
    "textureGradOffset textureLod textureLodOffset textureOffset textureProj textureQueryLevels textureQueryLod "
    "textureSamples textureSize this transpose trunc uint uintBitsToFloat uniform union unpackHalf2x16 "
    "unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 using varying void volatile writeonly VULKAN";

constexpr std::string_view kMetalWords =
    "access alignas alignof and and_eq array as_type assert atomic auto bias bitand bitor catch char clz compl "
    "component compute const_cast constant constexpr ctz decltype delete depth2d device dfdx dfdy discard_fragment "
    "dynamic_cast enum explicit export extern fast fmax fmax3 fmin fmin3 fmod fragment friend goto gradient2d "
    "gradient3d gradientcube half in inline kernel level log10 long main main0 main0_in main0_out metal "
    "min_lod_clamp mutable new noexcept not not_eq nullptr operator or or_eq out popcount powr precise private "
    "protected public register reinterpret_cast reverse_bits rint rsqrt sampler saturate select short signed size_t "
    "sizeof stage_in static_assert static_cast template texture2d texture3d texturecube this thread thread_local "
    "threadgroup throw try typeid typename uchar ulong union ushort using vec vertex virtual visible volatile xor "
    "xor_eq CHAR_BIT FLT_EPSILON FLT_MAX FLT_MIN HALF_EPSILON HALF_MAX HALF_MIN HUGE_VALF INFINITY INT_MAX INT_MIN "
    "M_1_PI_F M_2_PI_F M_E_F M_LN10_F M_LN2_F M_LOG2E_F M_PI_2_F M_PI_4_F M_PI_F M_PI_H M_SQRT2_F MAXFLOAT NAN NULL "
    "UINT_MAX";

constexpr std::string_view kHlslWords =
    "asfloat asint asuint atan2 clip compile countbits ddx ddy dword f16tof32 f32tof16 firstbithigh firstbitlow frac "
    "frag_main lerp line lineadj linear mad main matrix mul pass point reversebits rsqrt sample sampler saturate "
    "shared stage_input stage_output string technique texture triangle triangleadj vector vert_main comp_main";

constexpr unsigned bit(Target target) { return 1U << static_cast<unsigned>(target); }

/// `vec3`, `usampler2D` and the other families of GLSL's type and function names.
bool isInGlslFamily(std::string_view name) {
  const auto continues = [&](std::string_view stem, std::initializer_list<std::string_view> endings) {
    const std::size_t at = name.find(stem);
    return at <= 1 && std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) {
             return name.substr(at + stem.size()).starts_with(ending);
           });
  };
  const std::initializer_list<std::string_view> sizes = {"2", "3", "4"};
  const std::initializer_list<std::string_view> shapes = {"1D", "2D", "3D", "Cube", "Buffer"};
  return (name.size() <= 7 && (continues("vec", sizes) || continues("mat", sizes))) || continues("sampler", shapes) ||
         continues("texture", shapes) || continues("image", shapes) || continues("subpass", {"Input"}) ||
         name.ends_with("_t") || continues("atomic", {"Add", "And", "Or", "Xor", "Min", "Max", "Exchange", "CompSwap"});
}

/// A bit for each target that reserves the word.
unsigned reservers(std::string_view name) {
  static const auto kWords = [] {
    std::unordered_map<std::string_view, unsigned> words;
    for (auto [list, targets] :
         {std::pair(kGlslWords, ~0U), {kMetalWords, bit(Target::Msl)}, {kHlslWords, bit(Target::Hlsl)}}) {
      for (std::size_t at = 0; at < list.size();) {
        const std::size_t end = std::min(list.find(' ', at), list.size());
        words[list.substr(at, end - at)] |= targets;
        at = end + 1;
      }
    }
    return words;
  }();
  if (name[0] == '_') return 0;
  const auto found = kWords.find(name);
  return (found != kWords.end() ? found->second : 0) | (isInGlslFamily(name) ? ~0U : 0);
}

}  // namespace

std::string identifierFor(std::string_view name, std::optional<Target> target) {
  constexpr std::size_t kLongest = 200;
  std::string identifier;
  for (const char c : name.substr(0, kLongest)) {
    if (c != '_' && continuesWord(c)) {
      identifier += c;
    } else if (c != ']' && !identifier.ends_with('_')) {
      identifier += '_';
    }
  }
  // SPIRV-Cross keeps `_12`, `_m3` and `spv...` for the names that it makes up.
  const std::size_t digits = identifier.starts_with("_m") ? 2 : 1;
  const bool looksGenerated =
      identifier.starts_with('_') && identifier.find_first_not_of("0123456789_", digits) == std::string::npos;
  if (identifier.empty() || looksGenerated || identifier.starts_with("gl_") || identifier.starts_with("GL_") ||
      identifier.starts_with("spv")) {
    identifier.insert(0, "x");
  }
  if ((reservers(identifier) & (target ? bit(*target) : ~0U)) != 0 && !identifier.ends_with('_')) identifier += '_';
  return identifier;
}

std::string Namer::claim(std::string_view name, std::optional<Target> target) {
  const std::string plain = identifierFor(name, target);
  std::string identifier = plain;
  while (isTaken(identifier)) identifier = plain + (plain.ends_with('_') ? "" : "_") + std::to_string(++repeats_);
  taken_.insert(identifier);
  return identifier;
}

}  // namespace shaderlab::glsl
