// The vertex program of URP's passes. SG_PLACE(mesh, carried), where defined, gives the position in clip space.
// A pass that never describes the surface defines SG_SKIPS_SURFACE.

#include "shaderlab/graph/mesh.hlsl"
#if SHADERLAB_URP_VERSION >= 1400 && defined(LOD_FADE_CROSSFADE)
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/LODCrossFade.hlsl"
#endif

struct SG_Varyings {
    float4 positionCS : SV_POSITION;
#ifndef SG_SKIPS_SURFACE
    SG_Carried carried;
#endif
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    float3 vertexLight : TEXCOORD8;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

SG_Varyings SG_VertexProgram(SG_Attributes mesh) {
    SG_Varyings result = (SG_Varyings)0;
    UNITY_SETUP_INSTANCE_ID(mesh);
    UNITY_TRANSFER_INSTANCE_ID(mesh, result);
#if defined(SG_SPRITE) && SHADERLAB_URP_VERSION >= 1600
    mesh.vertex.xy *= unity_SpriteProps.xy;
#endif
    SG_Carried carried = SG_RunVertex(mesh);
#ifdef SG_PLACE
    result.positionCS = SG_PLACE(mesh, carried);
#else
    result.positionCS = TransformWorldToHClip(carried.positionWS);
#endif
#ifndef SG_SKIPS_SURFACE
    result.carried = carried;
#endif
#ifdef _ADDITIONAL_LIGHTS_VERTEX
    result.vertexLight = VertexLighting(carried.positionWS, carried.normalWS);
#endif
    return result;
}

// Starts a fragment program, and discards what another level of detail draws.
SG_Inputs SG_BeginFragment(SG_Varyings pixel, bool isFront) {
    UNITY_SETUP_INSTANCE_ID(pixel);
#if SHADERLAB_URP_VERSION >= 1400 && defined(LOD_FADE_CROSSFADE)
    LODFadeCrossFade(pixel.positionCS);
#endif
#ifdef SG_SKIPS_SURFACE
    return (SG_Inputs)0;
#else
    return SG_InputsAt(pixel.carried, isFront);
#endif
}
