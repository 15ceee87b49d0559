// The fragment program of the Deferred pass.

void shaderlab_Fragment(SHADERLAB_FRAGMENT_PARAMETERS, out half4 target0 : SV_Target0, out half4 target1 : SV_Target1,
                        out half4 target2 : SV_Target2, out half4 light : SV_Target3
#ifdef SHADOWS_SHADOWMASK
                        , out half4 bakedShadows : SV_Target4
#endif
) {
    SHADERLAB_RUN_SURFACE;
    UnityLight none = (UnityLight)0;
    none.dir.y = 1;
    UnityGI gi = shaderlab_Gather(surface, fragment, none, 1);
#ifdef SHADERLAB_MODEL_TAKES_VIEW
    light = SHADERLAB_MODEL(surface, shaderlab_ToEye(fragment), gi, target0, target1, target2);
#else
    light = SHADERLAB_MODEL(surface, gi, target0, target1, target2);
#endif
#if defined(SHADOWS_SHADOWMASK) && defined(LIGHTMAP_ON)
    bakedShadows = UnityGetRawBakedOcclusions(fragment.lightmapUV.xy, fragment.worldPosition);
#elif defined(SHADOWS_SHADOWMASK)
    bakedShadows = UnityGetRawBakedOcclusions(0, fragment.worldPosition);
#endif
#ifdef SHADERLAB_FINAL_GBUFFER
    shaderlab_FinalGBuffer(given, surface, target0, target1, target2, light);
#endif
    // A target without high range holds light as a negative power of two.
#ifndef UNITY_HDR_ON
    light.rgb = exp2(-light.rgb);
#endif
}
