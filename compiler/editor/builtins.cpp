#include "compiler/editor/builtins.h"

#include <algorithm>
#include <array>
#include <vector>

namespace shaderlab::editor {
namespace {

/// A name, its parameters and its comment.
using Row = std::array<std::string_view, 3>;

constexpr Row kFunctions[] = {
    {"abs", "x", "The absolute value."},
    {"acos", "x", "The arccosine, in radians."},
    {"all", "x", "Whether every component is not zero."},
    {"any", "x", "Whether some component is not zero."},
    {"asfloat", "x", "The same bits, as floats."},
    {"asin", "x", "The arcsine, in radians."},
    {"asint", "x", "The same bits, as signed integers."},
    {"asuint", "x", "The same bits, as unsigned integers."},
    {"atan", "x", "The arctangent, in radians."},
    {"atan2", "y, x", "The angle of the point (x, y), from -pi to pi."},
    {"ceil", "x", "Rounds up."},
    {"clamp", "x, low, high", "Keeps x from low to high."},
    {"clip", "x", "Discards the pixel if a component is negative."},
    {"cos", "x", "The cosine of radians."},
    {"cosh", "x", "The hyperbolic cosine."},
    {"countbits", "x", "The number of bits that are set."},
    {"cross", "a, b", "The cross product."},
    {"D3DCOLORtoUBYTE4", "color", "The components times 255, with red and blue swapped."},
    {"ddx", "x", "The change from one pixel to the next, across."},
    {"ddx_coarse", "x", "`ddx`, once for four pixels."},
    {"ddx_fine", "x", "`ddx`, for each row of pixels."},
    {"ddy", "x", "The change from one pixel to the next, up or down."},
    {"ddy_coarse", "x", "`ddy`, once for four pixels."},
    {"ddy_fine", "x", "`ddy`, for each column of pixels."},
    {"degrees", "radians", "Radians as degrees."},
    {"determinant", "m", "Of a square matrix."},
    {"distance", "a, b", "The distance between two points."},
    {"dot", "a, b", "The dot product."},
    {"dst", "a, b", "`(1, a.y * b.y, a.z, b.w)`."},
    {"exp", "x", "e to the power x."},
    {"exp2", "x", "2 to the power x."},
    {"f16tof32", "x", "The half floats in the low 16 bits."},
    {"f32tof16", "x", "As half floats, in the low 16 bits."},
    {"faceforward", "n, incident, reference", "n, turned round unless the incident ray meets the reference head on."},
    {"firstbithigh", "x", "The place of the highest bit that is set."},
    {"firstbitlow", "x", "The place of the lowest bit that is set."},
    {"floor", "x", "Rounds down."},
    {"fma", "a, b, c", "`a * b + c`, rounded once."},
    {"fmod", "x, y", "The remainder of x / y, with the sign of x."},
    {"frac", "x", "`x - floor(x)`."},
    {"frexp", "x, out exponent", "Splits x into a mantissa and a power of 2."},
    {"fwidth", "x", "`abs(ddx(x)) + abs(ddy(x))`."},
    {"GetRenderTargetSampleCount", "", "The samples in a pixel of the target."},
    {"isfinite", "x", "Whether x is neither infinite nor NaN."},
    {"isinf", "x", "Whether x is infinite."},
    {"isnan", "x", "Whether x is NaN."},
    {"ldexp", "x, exponent", "`x * exp2(exponent)`."},
    {"length", "v", "The length of a vector."},
    {"lerp", "a, b, t", "`a + t * (b - a)`."},
    {"lit", "nDotL, nDotH, power", "The ambient, diffuse and specular terms, and 1."},
    {"log", "x", "The natural logarithm."},
    {"log10", "x", "The logarithm to base 10."},
    {"log2", "x", "The logarithm to base 2."},
    {"mad", "a, b, c", "`a * b + c`."},
    {"max", "a, b", "The larger."},
    {"min", "a, b", "The smaller."},
    {"modf", "x, out whole", "Splits x into its fraction and its whole part."},
    {"mul", "a, b", "The matrix product. A vector is a row on the left, and a column on the right."},
    {"normalize", "v", "The vector with length 1."},
    {"pow", "base, exponent", "NaN where the base is negative."},
    {"radians", "degrees", "Degrees as radians."},
    {"rcp", "x", "`1 / x`."},
    {"reflect", "incident, normal", "The direction of a ray after a mirror."},
    {"refract", "incident, normal, ratio", "The direction of a ray after a surface; zero where it is all reflected."},
    {"reversebits", "x", "The bits in the other order."},
    {"round", "x", "The nearest whole number; of two, the even one."},
    {"rsqrt", "x", "`1 / sqrt(x)`."},
    {"saturate", "x", "Keeps x from 0 to 1."},
    {"sign", "x", "-1, 0 or 1."},
    {"sin", "x", "The sine of radians."},
    {"sincos", "x, out sine, out cosine", "Both at once."},
    {"sinh", "x", "The hyperbolic sine."},
    {"smoothstep", "low, high, x", "Eases from 0 to 1 as x goes from low to high."},
    {"sqrt", "x", "The square root."},
    {"step", "edge, x", "1 where x is at least the edge, else 0."},
    {"tan", "x", "The tangent of radians."},
    {"tanh", "x", "The hyperbolic tangent."},
    {"transpose", "m", "Swaps rows and columns."},
    {"trunc", "x", "Rounds towards zero."},
    {"InterlockedAdd", "place, value, out before", "Adds, atomically."},
    {"InterlockedAnd", "place, value, out before", "A bitwise and, atomically."},
    {"InterlockedOr", "place, value, out before", "A bitwise or, atomically."},
    {"InterlockedXor", "place, value, out before", "A bitwise exclusive or, atomically."},
    {"InterlockedMin", "place, value, out before", "Keeps the smaller, atomically."},
    {"InterlockedMax", "place, value, out before", "Keeps the larger, atomically."},
    {"InterlockedExchange", "place, value, out before", "Stores, atomically."},
    {"InterlockedCompareExchange", "place, expected, value, out before",
     "Stores if the place has the expected value, atomically."},
    {"InterlockedCompareStore", "place, expected, value", "Stores if the place has the expected value, atomically."},
    {"AllMemoryBarrier", "", "Waits for this thread's reads and writes."},
    {"AllMemoryBarrierWithGroupSync", "", "Waits for all reads and writes, and for the group's threads."},
    {"DeviceMemoryBarrier", "", "Waits for this thread's use of buffers and textures."},
    {"DeviceMemoryBarrierWithGroupSync", "", "Waits for the use of buffers and textures, and for the group's threads."},
    {"GroupMemoryBarrier", "", "Waits for this thread's use of `groupshared` memory."},
    {"GroupMemoryBarrierWithGroupSync", "", "Waits for the use of `groupshared` memory, and for the group's threads."},
};

/// After `tex2D` and its kin.
constexpr Row kTextureSuffixes[] = {
    {"", "s, uv", "Samples a texture."},
    {"bias", "s, uv", "Samples with `uv.w` added to the mip level."},
    {"grad", "s, uv, dx, dy", "Samples with these derivatives."},
    {"lod", "s, uv", "Samples the mip level `uv.w`."},
    {"proj", "s, uv", "Samples at the coordinates divided by the last."},
};

constexpr Row kMethods[] = {
    {"Sample", "s, uv", "Samples the texture."},
    {"SampleBias", "s, uv, bias", "Samples with a bias added to the mip level."},
    {"SampleLevel", "s, uv, level", "Samples one mip level."},
    {"SampleGrad", "s, uv, dx, dy", "Samples with these derivatives."},
    {"SampleCmp", "s, uv, depth", "The share of texels that pass the comparison."},
    {"SampleCmpLevelZero", "s, uv, depth", "`SampleCmp` of the first mip level."},
    {"Gather", "s, uv", "The red of the four texels round a point."},
    {"GatherRed", "s, uv", "The red of the four texels round a point."},
    {"GatherGreen", "s, uv", "The green of the four texels round a point."},
    {"GatherBlue", "s, uv", "The blue of the four texels round a point."},
    {"GatherAlpha", "s, uv", "The alpha of the four texels round a point."},
    {"GatherCmp", "s, uv, depth", "Compares the four texels round a point."},
    {"GatherCmpRed", "s, uv, depth", "Compares the four texels round a point."},
    {"CalculateLevelOfDetail", "s, uv", "The mip level that `Sample` would take."},
    {"CalculateLevelOfDetailUnclamped", "s, uv", "The same, whatever levels there are."},
    {"GetDimensions", "out width, out height", "The size. Each kind of texture and buffer has its own list."},
    {"Load", "position", "Reads one element. A texture's position ends with the mip level."},
    {"Store", "address, value", "Writes a word at a byte's address."},
    {"Append", "value", "Adds an element, or a vertex."},
    {"Consume", "", "Takes the last element."},
    {"RestartStrip", "", "Ends the strip, so that the next vertex begins another."},
    {"IncrementCounter", "", "The hidden counter, before 1 is added."},
    {"DecrementCounter", "", "The hidden counter, after 1 is taken away."},
};

}  // namespace

std::span<const Builtin> builtins() {
  static const std::vector<Builtin> kAll = [] {
    std::vector<Builtin> all;
    for (const auto& [name, parameters, comment] : kFunctions) all.push_back({std::string(name), parameters, comment});
    for (const auto& [name, parameters, comment] : kMethods)
      all.push_back({std::string(name), parameters, comment, true});
    for (const char* function : {"tex1D", "tex2D", "tex3D", "texCUBE"}) {
      for (const auto& [suffix, parameters, comment] : kTextureSuffixes)
        all.push_back({std::string(function).append(suffix), parameters, comment});
    }
    std::ranges::sort(all, {}, &Builtin::name);
    return all;
  }();
  return kAll;
}

const Builtin* findBuiltin(std::string_view name) {
  const std::span<const Builtin> all = builtins();
  const auto found =
      std::ranges::lower_bound(all, name, {}, [](const Builtin& builtin) -> std::string_view { return builtin.name; });
  return found != all.end() && found->name == name ? &*found : nullptr;
}

}  // namespace shaderlab::editor
