// The Standard shader's ShadowCaster pass.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardUtils.cginc"

// Blended surfaces cast dithered shadows, and any surface with holes needs texture coordinates.
#if defined(_ALPHAPREMULTIPLY_ON) || defined(_ALPHABLEND_ON)
#ifdef UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS
#define UNITY_STANDARD_USE_DITHER_MASK 1
sampler3D _DitherMaskLOD;  // Sixteen 4 by 4 patterns of growing density, in alpha.
#endif
#endif
#if defined(_ALPHAPREMULTIPLY_ON) || defined(_ALPHABLEND_ON) || defined(_ALPHATEST_ON)
#define UNITY_STANDARD_USE_SHADOW_UVS 1
#define UNITY_STANDARD_USE_SHADOW_OUTPUT_STRUCT 1
#ifdef _PARALLAXMAP
#define SHADERLAB_SHADOW_PARALLAX
half _Parallax;
sampler2D _ParallaxMap;
#endif
#endif

sampler2D _MainTex;
float4 _Color, _SpecColor, _MainTex_ST;
half _Cutoff, _Metallic;

// The share of light that enters the surface, by each workflow.
#ifdef _METALLICGLOSSMAP
sampler2D _MetallicGlossMap;
half MetallicSetup_ShadowGetOneMinusReflectivity(half2 uv) {
    return OneMinusReflectivityFromMetallic(tex2D(_MetallicGlossMap, uv).r);
}
#else
half MetallicSetup_ShadowGetOneMinusReflectivity(half2 uv) { return OneMinusReflectivityFromMetallic(_Metallic); }
#endif
half RoughnessSetup_ShadowGetOneMinusReflectivity(half2 uv) { return MetallicSetup_ShadowGetOneMinusReflectivity(uv); }
#ifdef _SPECGLOSSMAP
sampler2D _SpecGlossMap;
half SpecularSetup_ShadowGetOneMinusReflectivity(half2 uv) {
    return 1 - SpecularStrength(tex2D(_SpecGlossMap, uv).rgb);
}
#else
half SpecularSetup_ShadowGetOneMinusReflectivity(half2 uv) { return 1 - SpecularStrength(_SpecColor.rgb); }
#endif

// The one of those that UNITY_SETUP_BRDF_INPUT names.
#ifdef UNITY_SETUP_BRDF_INPUT
#define SHADOW_ONEMINUSREFLECTIVITY SHADERLAB_SHADOW_WORKFLOW(UNITY_SETUP_BRDF_INPUT)
#else
#define SHADOW_ONEMINUSREFLECTIVITY SpecularSetup_ShadowGetOneMinusReflectivity
#endif
#define SHADERLAB_SHADOW_WORKFLOW(setup) SHADERLAB_SHADOW_WORKFLOW_NAMED(setup)
#define SHADERLAB_SHADOW_WORKFLOW_NAMED(setup) setup##_ShadowGetOneMinusReflectivity

// A vertex of the mesh.
struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
#ifdef SHADERLAB_SHADOW_PARALLAX
    half4 tangent : TANGENT;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

#ifndef UNITY_STANDARD_USE_SHADOW_UVS
// The vertex program.
void vertShadowCaster(VertexInput v, out float4 position : SV_POSITION) {
    UNITY_SETUP_INSTANCE_ID(v);
    TRANSFER_SHADOW_CASTER_NOPOS(unused, position)
}

// The fragment program.
half4 fragShadowCaster(float4 pixel : SV_POSITION) : SV_Target {
    UNITY_APPLY_DITHER_CROSSFADE(pixel.xy);
    return 0;
}
#else
// What a surface with holes hands on besides its position.
struct VertexOutputShadowCaster {
    float2 tex : TEXCOORD1;
#ifdef SHADERLAB_SHADOW_PARALLAX
    half3 viewDirForParallax : TEXCOORD2;
#endif
};

// The vertex program.
void vertShadowCaster(VertexInput v, out float4 position : SV_POSITION, out VertexOutputShadowCaster result) {
    UNITY_SETUP_INSTANCE_ID(v);
    TRANSFER_SHADOW_CASTER_NOPOS(result, position)
#ifdef SHADERLAB_SHADOW_PARALLAX
    TANGENT_SPACE_ROTATION;
    result.viewDirForParallax = mul(rotation, ObjSpaceViewDir(v.vertex));
#endif
    result.tex = TRANSFORM_TEX(v.uv0, _MainTex);
}

// The fragment program.
half4 fragShadowCaster(float4 pixel : SV_POSITION, VertexOutputShadowCaster fragment) : SV_Target {
    float2 uv = fragment.tex;
#ifdef SHADERLAB_SHADOW_PARALLAX
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv).g, _Parallax, fragment.viewDirForParallax);
#endif
    half coverage = _Color.a;
#ifndef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    coverage *= tex2D(_MainTex, uv).a;
#endif
#ifdef _ALPHAPREMULTIPLY_ON
    half opacity = coverage;
    PreMultiplyAlpha(0, opacity, SHADOW_ONEMINUSREFLECTIVITY(uv), coverage);
#endif
#ifdef UNITY_STANDARD_USE_DITHER_MASK
#ifdef LOD_FADE_CROSSFADE
    coverage *= unity_LODFade.y;
#endif
    clip(tex3D(_DitherMaskLOD, float3(pixel.xy / 4, coverage * 15 / 16)).a - 0.01);
#else
    clip(coverage - _Cutoff);
    UNITY_APPLY_DITHER_CROSSFADE(pixel.xy);
#endif
    return 0;
}
#endif

#endif
