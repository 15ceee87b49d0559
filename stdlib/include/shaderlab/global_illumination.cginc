// Gathering the light that arrives at a fragment.

// No light, from above.
void ResetUnityLight(out UnityLight light) {
    light = (UnityLight)0;
    light.dir.y = 1;
}
void ResetUnityGI(out UnityGI gi) {
    gi.indirect = (UnityIndirect)0;
    ResetUnityLight(gi.light);
}

// Splits a light map's colour into `direct`, as far as it came from one direction, and the diffuse rest.
half3 DecodeDirectionalSpecularLightmap(half3 color, half4 direction, half3 normal, bool isLive, half4 liveNormal,
                                        out UnityLight direct) {
    half3 way = 2 * direction.xyz - 1;
    half focus = max(length(way), 0.001);
    way /= focus;
#ifdef DYNAMICLIGHTMAP_ON
    if (isLive) color /= max(dot(2 * liveNormal.xyz - 1, way), 0.125);
#endif
    direct = (UnityLight)0;
    direct.dir = way;
    direct.color = focus * color;
    return (1 - focus) * color * saturate(dot(normal, way));
}

// Casts a live shadow on a light map that already holds the main light, by taking that light out again.
half3 SubtractMainLightWithRealtimeAttenuationFromLightmap(half3 baked, half share, half4 texel, half3 normal) {
    half3 blocked = _LightColor0.rgb * (1 - share) * LambertTerm(normal, _WorldSpaceLightPos0.xyz);
    half3 shaded = max(baked - blocked, unity_ShadowColor.rgb);
    return min(lerp(shaded, baked, _LightShadowData.x), baked);
}

// The attenuated direct light, and diffuse light from probes and light maps.
UnityGI UnityGI_Base(UnityGIInput scene, half occlusion, half3 normal) {
#ifdef HANDLE_SHADOWS_BLENDING_IN_GI
    half bakedShadow = UnitySampleBakedOcclusion(scene.lightmapUV.xy, scene.worldPos);
    scene.atten = UnityMixRealtimeAndBakedShadows(scene.atten, bakedShadow, shaderlab_ShadowFadeAt(scene.worldPos));
#endif
    UnityGI gi;
    gi.light = scene.light;
    gi.light.color *= scene.atten;
    half3 diffuse = 0;
#if UNITY_SHOULD_SAMPLE_SH
    diffuse = ShadeSHPerPixel(normal, scene.ambient, scene.worldPos);
#endif

#ifdef LIGHTMAP_ON
    half3 baked = DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, scene.lightmapUV.xy));
#ifdef DIRLIGHTMAP_COMBINED
    half4 bakedWay = UNITY_SAMPLE_TEX2D_SAMPLER(unity_LightmapInd, unity_Lightmap, scene.lightmapUV.xy);
    baked = DecodeDirectionalLightmap(baked, bakedWay, normal);
#endif
    diffuse += baked;
#if defined(SHADOWS_SCREEN) && defined(LIGHTMAP_SHADOW_MIXING) && !defined(SHADOWS_SHADOWMASK)
    diffuse = SubtractMainLightWithRealtimeAttenuationFromLightmap(diffuse, scene.atten, 0, normal);
    ResetUnityLight(gi.light);
#endif
#endif

#ifdef DYNAMICLIGHTMAP_ON
    half3 live = DecodeRealtimeLightmap(UNITY_SAMPLE_TEX2D(unity_DynamicLightmap, scene.lightmapUV.zw));
#ifdef DIRLIGHTMAP_COMBINED
    half4 liveWay = UNITY_SAMPLE_TEX2D_SAMPLER(unity_DynamicDirectionality, unity_DynamicLightmap, scene.lightmapUV.zw);
    live = DecodeDirectionalLightmap(live, liveWay, normal);
#endif
    diffuse += live;
#endif

    gi.indirect.diffuse = diffuse * occlusion;
    gi.indirect.specular = 0;
    return gi;
}

#ifdef UNITY_SPECCUBE_BOX_PROJECTION
#define SHADERLAB_PROBE_DIRECTION(scene, index, reflection) \
    BoxProjectedCubemapDirection(reflection, scene.worldPos, scene.probePosition[index], scene.boxMin[index], \
                                 scene.boxMax[index])
#else
#define SHADERLAB_PROBE_DIRECTION(scene, index, reflection) reflection
#endif

// The reflection of the environment, blended between the two nearest probes.
half3 UnityGI_IndirectSpecular(UnityGIInput scene, half occlusion, Unity_GlossyEnvironmentData lookup) {
#ifdef _GLOSSYREFLECTIONS_OFF
    half3 color = unity_IndirectSpecColor.rgb;
#else
    half3 color = Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(unity_SpecCube0), scene.probeHDR[0],
                                          SHADERLAB_PROBE_DIRECTION(scene, 0, lookup.reflUVW), lookup.roughness);
#ifdef UNITY_SPECCUBE_BLENDING
    float nearest = scene.boxMin[0].w;
    if (nearest < 0.99999) {
        half3 other =
            Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE_SAMPLER(unity_SpecCube1, unity_SpecCube0), scene.probeHDR[1],
                                    SHADERLAB_PROBE_DIRECTION(scene, 1, lookup.reflUVW), lookup.roughness);
        color = lerp(other, color, nearest);
    }
#endif
#endif
    return color * occlusion;
}
half3 UnityGI_IndirectSpecular(UnityGIInput scene, half occlusion, half3 normal, Unity_GlossyEnvironmentData lookup) {
    return UnityGI_IndirectSpecular(scene, occlusion, lookup);
}

// All the light, without reflections and with them.
UnityGI UnityGlobalIllumination(UnityGIInput scene, half occlusion, half3 normal) {
    return UnityGI_Base(scene, occlusion, normal);
}
UnityGI UnityGlobalIllumination(UnityGIInput scene, half occlusion, half3 normal, Unity_GlossyEnvironmentData lookup) {
    UnityGI gi = UnityGI_Base(scene, occlusion, normal);
    gi.indirect.specular = UnityGI_IndirectSpecular(scene, occlusion, lookup);
    return gi;
}

// The same from a smoothness. By default reflections are left out where the deferred renderer adds them later.
UnityGI UnityGlobalIllumination(UnityGIInput scene, half occlusion, half smoothness, half3 normal, bool reflects) {
    if (!reflects) return UnityGI_Base(scene, occlusion, normal);
    Unity_GlossyEnvironmentData lookup = UnityGlossyEnvironmentSetup(smoothness, scene.worldViewDir, normal, 0);
    return UnityGlobalIllumination(scene, occlusion, normal, lookup);
}
UnityGI UnityGlobalIllumination(UnityGIInput scene, half occlusion, half smoothness, half3 normal) {
#if defined(UNITY_PASS_DEFERRED) && defined(UNITY_ENABLE_REFLECTION_BUFFERS)
    return UnityGI_Base(scene, occlusion, normal);
#else
    Unity_GlossyEnvironmentData lookup = UnityGlossyEnvironmentSetup(smoothness, scene.worldViewDir, normal, 0);
    return UnityGlobalIllumination(scene, occlusion, normal, lookup);
#endif
}
