// Baked shadows, and the fade from live shadows to them with distance.

// On light-mapped objects the main light's fade is left to UnityGI_Base.
#if defined(LIGHTMAP_ON) && defined(SHADOWS_SCREEN)
#define HANDLE_SHADOWS_BLENDING_IN_GI 1
#endif

#if UNITY_LIGHT_PROBE_PROXY_VOLUME
#include "shaderlab/probe_volume.cginc"

// Baked shadows of four lights from the object's grid of probes.
half4 LPPV_SampleProbeOcclusion(float3 position) {
    return shaderlab_ProbeVolumeBlock(shaderlab_ProbeVolumeCell(position), 3);
}
#endif

// The grid's baked shadows if the object has a grid, else `otherwise`.
half4 shaderlab_GridOcclusionOr(half4 otherwise, float3 position) {
#if UNITY_LIGHT_PROBE_PROXY_VOLUME && !defined(LIGHTMAP_ON)
    if (unity_ProbeVolumeParams.x == 1) return LPPV_SampleProbeOcclusion(position);
#endif
    return otherwise;
}

// Baked shadows of four lights, as the deferred renderer stores them.
half4 UnityGetRawBakedOcclusions(float2 lightmapUV, float3 position) {
#if !defined(SHADOWS_SHADOWMASK)
    return 1;
#elif defined(LIGHTMAP_ON)
    return UNITY_SAMPLE_TEX2D(unity_ShadowMask, lightmapUV);
#else
    return shaderlab_GridOcclusionOr(unity_ProbesOcclusion, position);
#endif
}

// The current light's baked shadow.
half UnitySampleBakedOcclusion(float2 lightmapUV, float3 position) {
#if defined(SHADOWS_SHADOWMASK)
    half4 baked = UNITY_SAMPLE_TEX2D(unity_ShadowMask, lightmapUV);
#elif defined(UNITY_USE_SHCOEFFS_ARRAYS)
    half4 baked = unity_SHC.w;
#else
    half4 baked = 1;
#endif
#if defined(SHADOWS_SHADOWMASK) || (UNITY_LIGHT_PROBE_PROXY_VOLUME && !defined(LIGHTMAP_ON) && !UNITY_STANDARD_SIMPLE)
    return saturate(dot(shaderlab_GridOcclusionOr(baked, position), unity_OcclusionMaskSelector));
#else
    return baked.x;
#endif
}

// The distance by which shadows fade, for a world position and its view depth.
float UnityComputeShadowFadeDistance(float3 position, float viewDepth) {
    return lerp(viewDepth, distance(position, unity_ShadowFadeCenterAndType.xyz), unity_ShadowFadeCenterAndType.w);
}

// From 0 where live shadows are whole to 1 where they are gone.
half UnityComputeShadowFade(float reach) { return saturate(_LightShadowData.w + _LightShadowData.z * reach); }

half shaderlab_ShadowFadeAt(float3 position) {
    float viewDepth = dot(UNITY_MATRIX_V[2].xyz, _WorldSpaceCameraPos - position);
    return UnityComputeShadowFade(UnityComputeShadowFadeDistance(position, viewDepth));
}

// One shadow from a live one and a baked one, by the scene's mixed-lighting mode.
half UnityMixRealtimeAndBakedShadows(half live, half baked, half fade) {
#if !(defined(SHADOWS_SCREEN) || defined(SHADOWS_DEPTH) || defined(SHADOWS_CUBE))
#if defined(LIGHTMAP_SHADOW_MIXING) && defined(LIGHTMAP_ON) && !defined(SHADOWS_SHADOWMASK)
    return 0;  // The light map already holds this light.
#else
    return baked;
#endif
#elif SHADER_TARGET <= 20 || UNITY_STANDARD_SIMPLE
#if defined(LIGHTMAP_SHADOW_MIXING) || defined(SHADOWS_SHADOWMASK)
    return min(live, baked);
#else
    return live;
#endif
#elif defined(LIGHTMAP_SHADOW_MIXING)
    return min(saturate(live + fade), baked);
#else
    return lerp(live, baked, fade);
#endif
}
