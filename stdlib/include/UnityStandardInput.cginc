// The Standard shader's properties, and how its keywords say to read them.
// Four-part coordinates hold the main set in xy and the detail set in zw.
#ifndef UNITY_STANDARD_INPUT_INCLUDED
#define UNITY_STANDARD_INPUT_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityPBSLighting.cginc"
#include "UnityStandardUtils.cginc"

// Whether there is a detail layer, and whether tangents are needed.
#if defined(_DETAIL_MULX2) || defined(_DETAIL_MUL) || defined(_DETAIL_ADD) || defined(_DETAIL_LERP)
#define _DETAIL 1
#endif
#if defined(_NORMALMAP) || defined(_PARALLAXMAP) || defined(DIRLIGHTMAP_COMBINED)
#define _TANGENT_TO_WORLD 1
#endif

sampler2D _MainTex, _MetallicGlossMap, _SpecGlossMap, _BumpMap, _ParallaxMap, _OcclusionMap, _EmissionMap;
sampler2D _DetailMask, _DetailAlbedoMap, _DetailNormalMap;
float4 _Color, _EmissionColor, _MainTex_ST, _DetailAlbedoMap_ST;
float _Cutoff, _Metallic, _Glossiness, _GlossMapScale, _BumpScale, _Parallax, _OcclusionStrength;
float _DetailNormalMapScale, _UVSec;

// A vertex of the mesh.
struct VertexInput {
    float4 vertex : POSITION;
    half3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
#if defined(UNITY_PASS_META) || defined(DYNAMICLIGHTMAP_ON)
    float2 uv2 : TEXCOORD2;
#endif
#ifdef _TANGENT_TO_WORLD
    half4 tangent : TANGENT;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// A vertex's tiled coordinates.
float4 TexCoords(VertexInput vertex) {
    float2 detail = _UVSec == 0 ? vertex.uv0 : vertex.uv1;
    return float4(TRANSFORM_TEX(vertex.uv0, _MainTex), TRANSFORM_TEX(detail, _DetailAlbedoMap));
}

// Coordinates shifted by the height map.
float4 Parallax(float4 uv, half3 toEye) {
#ifdef _PARALLAXMAP
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv.xy).g, _Parallax, toEye).xyxy;
#endif
    return uv;
}

// How much of the detail layer shows.
half DetailMask(float2 uv) { return tex2D(_DetailMask, uv).a; }

// Base colour, with detail.
half3 Albedo(float4 uv) {
    half3 base = tex2D(_MainTex, uv.xy).rgb * _Color.rgb;
#ifdef _DETAIL
    half3 detail = tex2D(_DetailAlbedoMap, uv.zw).rgb;
#if defined(_DETAIL_MULX2)
    detail *= base * unity_ColorSpaceDouble.rgb;
#elif defined(_DETAIL_MUL)
    detail *= base;
#elif defined(_DETAIL_ADD)
    detail += base;
#endif
    base = lerp(base, detail, SHADER_TARGET < 30 ? 1 : DetailMask(uv.xy));
#endif
    return base;
}

// Opacity.
half Alpha(float2 uv) {
#ifndef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a * tex2D(_MainTex, uv).a;
#else
    return _Color.a;
#endif
}

// The share of indirect light that arrives.
half Occlusion(float2 uv) { return LerpOneTo(tex2D(_OcclusionMap, uv).g, SHADER_TARGET < 30 ? 1 : _OcclusionStrength); }

// Smoothness is in the alpha of the albedo, or else is `otherwise`.
half shaderlab_Smoothness(float2 uv, half otherwise) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _GlossMapScale * tex2D(_MainTex, uv).a;
#else
    return otherwise;
#endif
}

// Specular colour and smoothness.
half4 SpecularGloss(float2 uv) {
#ifdef _SPECGLOSSMAP
    half4 texel = tex2D(_SpecGlossMap, uv);
    return half4(texel.rgb, shaderlab_Smoothness(uv, texel.a * _GlossMapScale));
#else
    return half4(_SpecColor.rgb, shaderlab_Smoothness(uv, _Glossiness));
#endif
}

// Metalness and smoothness.
half2 MetallicGloss(float2 uv) {
#ifdef _METALLICGLOSSMAP
    half4 texel = tex2D(_MetallicGlossMap, uv);
    return half2(texel.r, shaderlab_Smoothness(uv, texel.a * _GlossMapScale));
#else
    return half2(_Metallic, shaderlab_Smoothness(uv, _Glossiness));
#endif
}

// The same for a material that gives roughness instead.
half2 MetallicRough(float2 uv) {
#ifdef _SPECGLOSSMAP
    return half2(MetallicGloss(uv).x, 1 - tex2D(_SpecGlossMap, uv).r);
#else
    return half2(MetallicGloss(uv).x, 1 - _Glossiness);
#endif
}

// Emitted light.
half3 Emission(float2 uv) {
#ifdef _EMISSION
    return _EmissionColor.rgb * tex2D(_EmissionMap, uv).rgb;
#else
    return 0;
#endif
}

#ifdef _NORMALMAP
// The mapped normal, with detail.
half3 NormalInTangentSpace(float4 uv) {
    half3 normal = UnpackScaleNormal(tex2D(_BumpMap, uv.xy), _BumpScale);
#if defined(_DETAIL) && defined(UNITY_ENABLE_DETAIL_NORMALMAP)
    half3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uv.zw), _DetailNormalMapScale);
#ifndef _DETAIL_LERP
    detail = BlendNormals(normal, detail);
#endif
    normal = lerp(normal, detail, DetailMask(uv.xy));
#endif
    return normal;
}
#endif

#endif
