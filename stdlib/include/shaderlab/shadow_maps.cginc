// The shadow maps of spot and point lights. Results run from _LightShadowData.x in shadow to 1.

#if defined(SPOT) && defined(SHADOWS_DEPTH)
#ifndef SHADOWMAPSAMPLER_DEFINED
#define SHADOWMAPSAMPLER_DEFINED
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);
#endif
#ifdef SHADOWS_SOFT
#define SHADOWMAPSAMPLER_AND_TEXELSIZE_DEFINED
float4 _ShadowMapTexture_TexelSize, _ShadowOffsets[4];
#endif
#endif

#include "shaderlab/shadow_filters.cginc"

#if defined(SPOT) && defined(SHADOWS_DEPTH)
// A spot light's shadow at projective coordinates.
half UnitySampleShadowmap(float4 at) {
    at /= at.w;
#ifdef SHADOWS_SOFT
    half light = UnitySampleShadowmap_PCF3x3(at, UnityGetReceiverPlaneDepthBias(at.xyz, 1));
#else
    half light = UNITY_SAMPLE_SHADOW(_ShadowMapTexture, at);
#endif
    return lerp(_LightShadowData.x, 1, light);
}
#endif

#ifdef SHADOWS_CUBE
UNITY_DECLARE_TEXCUBE_SHADOWMAP(_ShadowMapTexture);

// A point light's shadow at `away` from it.
half UnitySampleShadowmap(float3 away) {
    // The cube's face holds projected depth along its own axis.
    float3 reach = abs(away);
    float along = max(max(reach.x, max(reach.y, reach.z)) - _LightProjectionParams.z, 1e-5);
    float receiver = _LightProjectionParams.y / (along * _LightProjectionParams.w) - _LightProjectionParams.x;
#ifdef UNITY_REVERSED_Z
    receiver = 1 - receiver;
#endif
    float4 at = float4(away, receiver);
#ifdef SHADOWS_SOFT
    // The corners of a small tetrahedron.
    float3 spread = float3(1, -1, 0) / 128;
    half light = 0.25 * (UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at + spread.xxxz) +
                         UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at + spread.xyyz) +
                         UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at + spread.yxyz) +
                         UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at + spread.yyxz));
#else
    half light = UNITY_SAMPLE_TEXCUBE_SHADOW(_ShadowMapTexture, at);
#endif
    return lerp(_LightShadowData.x, 1, light);
}
#endif
