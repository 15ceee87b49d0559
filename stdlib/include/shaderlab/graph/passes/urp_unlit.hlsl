// URP's forward pass for an unlit graph. As in Unity, it has no fog.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram
#pragma multi_compile _ LIGHTMAP_ON
#pragma multi_compile _ DIRLIGHTMAP_COMBINED
#pragma multi_compile _ _SCREEN_SPACE_OCCLUSION
#pragma multi_compile _ _DBUFFER_MRT1 _DBUFFER_MRT2 _DBUFFER_MRT3
#pragma multi_compile_fog

#include "shaderlab/graph/passes/urp_mesh.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Surface surface = SG_RunSurface(SG_BeginFragment(pixel, isFront));
    half3 color = surface.BaseColor;
#if SHADERLAB_URP_VERSION >= 1200 && defined(_DBUFFER)
    ApplyDecalToBaseColor(pixel.positionCS, color);
#endif
#if SHADERLAB_URP_VERSION >= 1400
    color = SG_Modulate(color, surface.Alpha);
#if defined(_SCREEN_SPACE_OCCLUSION) && !defined(_SURFACE_TYPE_TRANSPARENT)
    color *= GetScreenSpaceAmbientOcclusion(GetNormalizedScreenSpaceUV(pixel.positionCS)).directAmbientOcclusion;
#endif
#elif defined(_ALPHAPREMULTIPLY_ON)
    color *= surface.Alpha;
#endif
    return half4(color, SG_OutputAlpha(surface.Alpha));
}
