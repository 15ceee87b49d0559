// URP's forward pass for a lit graph.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram
#include_with_pragmas "shaderlab/builtin/urp_lights.hlsl"
#pragma multi_compile _ LIGHTMAP_ON
#pragma multi_compile _ DIRLIGHTMAP_COMBINED
#pragma multi_compile _ _SCREEN_SPACE_OCCLUSION
#pragma multi_compile _ _DBUFFER_MRT1 _DBUFFER_MRT2 _DBUFFER_MRT3
#pragma multi_compile _ _REFLECTION_PROBE_BOX_PROJECTION
#pragma multi_compile _ _REFLECTION_PROBE_BLENDING
#pragma multi_compile_fog

#include "shaderlab/graph/passes/urp_mesh.hlsl"

SurfaceData SG_SurfaceData(SG_Surface described) {
    SurfaceData surface = (SurfaceData)0;
    surface.alpha = saturate(SG_OutputAlpha(described.Alpha));
    surface.albedo = described.BaseColor;
#if SHADERLAB_URP_VERSION >= 1400
    surface.albedo = SG_Modulate(surface.albedo, surface.alpha);
#endif
#ifdef _SPECULAR_SETUP
    surface.specular = described.Specular;
    surface.metallic = 1;
#else
    surface.metallic = saturate(described.Metallic);
#endif
    surface.smoothness = saturate(described.Smoothness);
    surface.occlusion = described.Occlusion;
    surface.emission = described.Emission;
    surface.normalTS = described.NormalTS;
    surface.clearCoatMask = saturate(described.CoatMask);
    surface.clearCoatSmoothness = saturate(described.CoatSmoothness);
    return surface;
}

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
    SG_Surface described = SG_RunSurface(IN);
    SurfaceData surface = SG_SurfaceData(described);

    InputData known = (InputData)0;
    known.positionWS = IN.positionWS;
    known.normalWS = SG_WorldNormal(IN, described);
    known.viewDirectionWS = SG_Unit(IN.viewWS);
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    known.vertexLighting = pixel.vertexLight;
#endif
    known.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(pixel.positionCS);
#if defined(_MAIN_LIGHT_SHADOWS_SCREEN) && !defined(_SURFACE_TYPE_TRANSPARENT)
    known.shadowCoord = IN.screenPosition;
#elif defined(MAIN_LIGHT_CALCULATE_SHADOWS)
    known.shadowCoord = TransformWorldToShadowCoord(IN.positionWS);
#endif
#if SHADERLAB_URP_VERSION >= 1200 && defined(_DBUFFER)
    ApplyDecalToSurfaceData(pixel.positionCS, surface, known);
#endif
    float2 inLightmap = IN.uv1.xy * unity_LightmapST.xy + unity_LightmapST.zw;
    known.bakedGI = SG_BakedLight(known.normalWS, inLightmap, false);
    known.shadowMask = SAMPLE_SHADOWMASK(inLightmap);

    half4 color = UniversalFragmentPBR(known, surface);
    return half4(lerp(color.rgb, unity_FogColor.rgb, SG_FogDensity(IN.positionOS)), SG_OutputAlpha(color.a));
}
