// Stands before the code of a graph for the built-in pipeline. Nodes and Custom Functions are written with the
// scriptable pipelines' names, so it adds the common ones, from our stand-in whatever packages the project has.

// A material's keywords have a prefix here.
#ifdef _BUILTIN_SURFACE_TYPE_TRANSPARENT
#define _SURFACE_TYPE_TRANSPARENT 1
#endif
#ifdef _BUILTIN_ALPHATEST_ON
#define _ALPHATEST_ON 1
#endif
#ifdef _BUILTIN_ALPHAPREMULTIPLY_ON
#define _ALPHAPREMULTIPLY_ON 1
#endif
#define BUILTIN_TARGET_API 1

#include "UnityCG.cginc"

#define UNITY_MATRIX_I_M unity_WorldToObject
#define UNITY_MATRIX_I_P SG_Inverse(UNITY_MATRIX_P)
#define UNITY_MATRIX_I_VP SG_Inverse(UNITY_MATRIX_VP)
#define UNITY_PREV_MATRIX_M UNITY_MATRIX_M
#define UNITY_PREV_MATRIX_I_M UNITY_MATRIX_I_M
#define _TimeParameters float4(_Time.y, _SinTime.w, _CosTime.w, 0)
float4 unity_RendererBounds_Min, unity_RendererBounds_Max;

#undef SAMPLE_DEPTH_TEXTURE
#undef SAMPLE_DEPTH_TEXTURE_LOD
#include "shaderlab/../../packages/core/topics/platform.hlsl"
#include "shaderlab/../../packages/core/topics/textures.hlsl"
#include "shaderlab/../../packages/core/ShaderLibrary/Macros.hlsl"
#include "shaderlab/../../packages/core/ShaderLibrary/Texture.hlsl"
float3 SafeNormalize(float3 way) { return way * rsqrt(max(dot(way, way), FLT_MIN)); }
#include "shaderlab/../../packages/core/ShaderLibrary/SpaceTransforms.hlsl"
#include "shaderlab/graph/custom_functions.hlsl"

// By cofactors: each row of the result is perpendicular to three of the matrix's columns.
float4 SG_Perpendicular(float4 a, float4 b, float4 c) {
    return float4(dot(a.yzw, cross(b.yzw, c.yzw)), -dot(a.xzw, cross(b.xzw, c.xzw)),
                  dot(a.xyw, cross(b.xyw, c.xyw)), -dot(a.xyz, cross(b.xyz, c.xyz)));
}
float4x4 SG_Inverse(float4x4 given) {
    float4x4 m = transpose(given);
    return float4x4(SG_Perpendicular(m[1], m[2], m[3]), -SG_Perpendicular(m[0], m[2], m[3]),
                    SG_Perpendicular(m[0], m[1], m[3]), -SG_Perpendicular(m[0], m[1], m[2])) / determinant(m);
}

// This pipeline keeps no picture of the opaque objects, and Unity reads it as black.
#ifdef REQUIRE_DEPTH_TEXTURE
sampler2D _CameraDepthTexture;
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(at) tex2D(_CameraDepthTexture, at).r
#else
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(at) 0.0
#endif
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(at) float3(0, 0, 0)
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(at) float3(0, 0, 0)
#define SHADERGRAPH_OBJECT_POSITION unity_ObjectToWorld._14_24_34
#define SHADERGRAPH_MAIN_LIGHT_DIRECTION() (-_WorldSpaceLightPos0.xyz)
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround
#define SHADERGRAPH_REFLECTION_PROBE(toEye, normal, level) \
    DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, reflect(-(toEye), normal), level), unity_SpecCube0_HDR)

// The fog's colour, and its share at a point of the object.
void SHADERGRAPH_FOG(float3 place, out float4 color, out float share) {
    color = unity_FogColor;
    share = 0;
#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    UNITY_CALC_FOG_FACTOR(TransformObjectToHClip(place).z);
    share = 1 - saturate(unityFogFactor);
#endif
}

// The light of the light map, or else of the probes.
float3 SG_BakedLight(float3 normal, float2 uv, bool isMeshUV) {
#ifdef LIGHTMAP_ON
    return DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, isMeshUV ? uv * unity_LightmapST.xy + unity_LightmapST.zw : uv));
#else
    return ShadeSH9(float4(normal, 1));
#endif
}

float3 SG_ViewDirection(float3 place) {
    return unity_OrthoParams.w == 0 ? normalize(_WorldSpaceCameraPos - place) : UNITY_MATRIX_V[2].xyz;
}

#include "shaderlab/graph/nodes.hlsl"
