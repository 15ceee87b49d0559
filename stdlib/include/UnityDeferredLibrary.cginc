// The light pass of the deferred renderer, which draws each light's volume over the G-buffer.
#ifndef UNITY_DEFERRED_LIBRARY_INCLUDED
#define UNITY_DEFERRED_LIBRARY_INCLUDED

sampler2D _CameraDepthTexture;
float4 _LightColor;          // Colour times intensity.
float4 _LightPos;            // Its place, and one over its range squared.
float4 _LightDir;            // The way that a directional light shines.
float _LightAsQuad;          // 1 if the volume is a full-screen quad, whose normals are view rays.
float4 unity_LightmapFade;   // Fades dual light maps with distance.
float4x4 unity_WorldToLight;
sampler2D _LightTextureB0;   // Falloff.
#ifdef POINT_COOKIE
samplerCUBE _LightTexture0;  // The cookie.
#else
sampler2D _LightTexture0;
#endif
#ifdef SHADOWS_SHADOWMASK
sampler2D _CameraGBufferTexture4;  // Baked shadows.
#endif
#ifdef SHADOWS_SCREEN
sampler2D _ShadowMapTexture;  // The directional light's shadow, in screen space.
#endif

// Positions rebuilt from depth have no usable derivatives at edges.
#undef UNITY_USE_RECEIVER_PLANE_BIAS
#include "UnityShadowLibrary.cginc"

// A fragment of the volume.
struct unity_v2f_deferred {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
    float3 ray : TEXCOORD1;
};

// The vertex program.
unity_v2f_deferred vert_deferred(float4 vertex : POSITION, float3 normal : NORMAL) {
    float4 position = UnityObjectToClipPos(vertex);
    float3 ray = lerp(float3(-1, -1, 1) * UnityObjectToViewPos(vertex), normal, _LightAsQuad);
    unity_v2f_deferred result = {position, ComputeScreenPos(position), ray};
    return result;
}

// The light's baked shadow at a point of the screen.
half UnityDeferredSampleShadowMask(float2 uv) {
#ifdef SHADOWS_SHADOWMASK
    return saturate(dot(unity_OcclusionMaskSelector, tex2D(_CameraGBufferTexture4, uv)));
#else
    return 1;
#endif
}

// Its live shadow. `place` is in world space, but relative to the light for a point light.
half UnityDeferredSampleRealtimeShadow(half fade, float3 place, float2 uv) {
#if defined(SHADOWS_SCREEN)
    return tex2D(_ShadowMapTexture, uv).r;
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
    return UnitySampleShadowmap(mul(unity_WorldToShadow[0], float4(place, 1)));
#elif defined(SHADOWS_CUBE)
    return UnitySampleShadowmap(place);
#else
    return 1;
#endif
}

// Both, mixed by distance.
half UnityDeferredComputeShadow(float3 place, float reach, float2 uv) {
    half fade = UnityComputeShadowFade(reach);
    half live = UnityDeferredSampleRealtimeShadow(fade, place, uv);
    return UnityMixRealtimeAndBakedShadows(live, UnityDeferredSampleShadowMask(uv), fade);
}

// Finds the surface behind a fragment, the way from there to the light, and the share that arrives.
void UnityDeferredCalculateLightParams(unity_v2f_deferred fragment, out float3 position, out float2 uv,
                                       out half3 toLight, out float share, out float fadeDistance) {
    uv = fragment.uv.xy / fragment.uv.w;
    float viewDepth = _ProjectionParams.z * Linear01Depth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv));
    position = mul(unity_CameraToWorld, float4(fragment.ray * (viewDepth / fragment.ray.z), 1)).xyz;
    fadeDistance = UnityComputeShadowFadeDistance(position, viewDepth);

    // Cookies are read with a strong bias, because depth edges would pick the smallest mip level.
    float4 inLight = mul(unity_WorldToLight, float4(position, 1));
#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
    toLight = -_LightDir.xyz;
    share = UnityDeferredComputeShadow(position, fadeDistance, uv);
#ifdef DIRECTIONAL_COOKIE
    share *= tex2Dbias(_LightTexture0, float4(inLight.xy, 0, -8)).a;
#endif
#elif defined(SPOT) || defined(POINT) || defined(POINT_COOKIE)
    float3 away = position - _LightPos.xyz;
    toLight = -normalize(away);
    share = tex2D(_LightTextureB0, (dot(away, away) * _LightPos.w).xx).r;
#ifdef SPOT
    share *= (inLight.w < 0) * tex2Dbias(_LightTexture0, float4(inLight.xy / inLight.w, 0, -8)).a;
    share *= UnityDeferredComputeShadow(position, fadeDistance, uv);
#else
    share *= UnityDeferredComputeShadow(away, fadeDistance, uv);
#endif
#ifdef POINT_COOKIE
    share *= texCUBEbias(_LightTexture0, float4(inLight.xyz, -8)).a;
#endif
#else
    toLight = 0;
    share = 0;
#endif
}

#endif
