// The names that authors may use and a target may not, separated by spaces.
#pragma once

#include <algorithm>
#include <string_view>

namespace shaderlab {

template <class Visit>
void forEachWord(std::string_view list, Visit visit) {
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t end = std::min(list.find(' ', at), list.size());
    visit(list.substr(at, end - at));
    at = end + 1;
  }
}

// Each list has the keywords, and the functions that generated code may call and a variable would hide.
inline constexpr std::string_view kGlslWords =
    "abs acos acosh active all any asin asinh asm atan atanh atomic_uint attribute barrier bitCount bitfieldExtract "
    "bitfieldInsert bitfieldReverse bool buffer cast ceil centroid clamp class coherent common const cos cosh cross "
    "dFdx "
    "dFdxCoarse dFdxFine dFdy dFdyCoarse dFdyFine defined degrees demote determinant devicecoherent nonprivate "
    "queuefamilycoherent shadercallcoherent subgroupcoherent workgroupcoherent distance dot double EmitVertex "
    "EndPrimitive enum equal exp exp2 extern external faceforward filter findLSB findMSB fixed flat float "
    "floatBitsToInt floatBitsToUint floor fma fract frexp ftransform fwidth goto greaterThan greaterThanEqual half "
    "highp imageLoad imageSize imageStore in inline inout input int intBitsToFloat interface invariant inverse "
    "inversesqrt isinf isnan layout ldexp length lessThan lessThanEqual log log2 long lowp main matrixCompMult max "
    "mediump memoryBarrier memoryBarrierShared min mix mod modf nclamp noinline noise1 noise2 noise3 noise4 "
    "noperspective "
    "normalize not notEqual out outerProduct output packed packHalf2x16 packSnorm2x16 packSnorm4x8 packUnorm2x16 "
    "packUnorm4x8 partition patch pow precise precision public radians readonly reflect refract resource restrict "
    "round roundEven sample sampler samplerShadow saturate shadow2D shared short sign sin sinh sizeof smooth "
    "smoothstep spirv_by_reference spirv_decorate spirv_decorate_id spirv_decorate_string spirv_execution_mode "
    "spirv_execution_mode_id spirv_instruction spirv_literal spirv_storage_class spirv_type sqrt "
    "static step subroutine superp tan tanh template texelFetch texture textureGather textureGatherOffset textureGrad "
    "textureGradOffset textureLod textureLodOffset textureOffset textureProj textureQueryLevels textureQueryLod "
    "textureSamples textureSize this transpose trunc uint uintBitsToFloat uniform union unpackHalf2x16 "
    "unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 using varying void volatile writeonly VULKAN";

inline constexpr std::string_view kMetalWords =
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

inline constexpr std::string_view kHlslWords =
    "asfloat asint asuint atan2 clip compile countbits ddx ddy dword f16tof32 f32tof16 firstbithigh firstbitlow frac "
    "frag_main lerp line lineadj linear mad main matrix mul pass point reversebits rsqrt sample sampler saturate "
    "shared stage_input stage_output string technique texture triangle triangleadj vector vert_main comp_main "
    "patch_main stage_body stage_index stage_instance stage_location stage_patch stage_points stage_primitive "
    "stage_stream "
    "StageInput StageOutput StagePatch auto catch char const_cast delete dynamic_cast explicit friend mutable new "
    "operator private protected reinterpret_cast sampler_state samplerCUBE signed static_cast throw try typename "
    "unsigned virtual";

/// GLSL's functions that generated code never calls.
inline constexpr std::string_view kGlslLibrary =
    "absoluteDifference addSaturate allInvocations allInvocationsEqual anyInvocation atomicCounter atomicLoad "
    "atomicStore average averageRounded controlBarrier countLeadingZeros countTrailingZeros cubeFaceCoord "
    "cubeFaceIndex EmitStreamVertex EndStreamPrimitive fwidthCoarse fwidthFine groupMemoryBarrier imulExtended "
    "interpolateAtCentroid interpolateAtOffset interpolateAtSample memoryBarrierBuffer memoryBarrierImage mid3 "
    "multiply32x16 pack16 pack32 pack64 packDouble2x32 subtractSaturate uaddCarry umulExtended unpack16 unpack32 "
    "unpack8 unpackDouble2x32 usubBorrow";

/// What stands inside `layout(...)` and `[[...]]`, where glslang would take a struct's name for a type.
inline constexpr std::string_view kGlslQualifiers =
    "binding ccw cw dont_flatten dont_unroll early_fragment_tests equal_spacing flatten fractional_even_spacing "
    "fractional_odd_spacing id invocations isolines line_strip lines lines_adjacency local_size_x local_size_y "
    "local_size_z location max_vertices point_mode points quads r16f r32f r32i r32ui r8 r8_snorm rg16f rg32f rg32i "
    "rg32ui "
    "rg8 rg8_snorm rgba16f rgba32f rgba32i rgba32ui rgba8 rgba8_snorm set std140 std430 triangle_strip triangles "
    "triangles_adjacency unroll vertices";

/// The functions and types of `namespace metal`, which the text uses. A call of an author's function with such a name
/// would be ambiguous.
inline constexpr std::string_view kMetalLibrary =
    "absdiff addsat address array_ref border_color compare_func coord copysign cospi depth2d_array depth2d_ms "
    "depth2d_ms_array depth3d depthcube depthcube_array distance_squared divide exp10 extract_bits fabs fdim fmedian3 "
    "get_num_samples get_sample_position hadd ilogb imageblock insert_bits interpolant interpolation is_null_texture "
    "isfinite isnormal isordered isunordered length_squared mad24 madhi madsat max3 max_anisotropy median3 mem_flags "
    "memory_order min3 mip_filter mag_filter min_filter lod_clamp mul24 mulhi nextafter numeric_limits os_log "
    "packed_float2 packed_float3 packed_float4 packed_int2 packed_int3 packed_int4 packed_uint2 packed_uint3 "
    "packed_uint4 packed_vec "
    "quad_broadcast quad_shuffle raytracing rhadd rotate signbit simd simd_broadcast simd_is_helper_thread simd_max "
    "simd_min simd_shuffle simd_sum simdgroup_barrier sincos sinpi subsat tanpi texture1d texture1d_array "
    "texture2d_array "
    "texture2d_ms texture2d_ms_array texture_buffer texturecube_array threadgroup_barrier";

}  // namespace shaderlab
