// The vertex program of URP's passes. SG_PLACE(mesh, carried), where defined, gives the position in clip space.

#include "shaderlab/graph/mesh.hlsl"
#if SHADERLAB_URP_VERSION >= 1400 && defined(LOD_FADE_CROSSFADE)
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/LODCrossFade.hlsl"
#endif

struct SG_Varyings {
    float4 positionCS : SV_POSITION;
    SG_Carried carried;
    float3 vertexLight : TEXCOORD8;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

SG_Varyings SG_VertexProgram(SG_Attributes mesh) {
    SG_Varyings result = (SG_Varyings)0;
    UNITY_SETUP_INSTANCE_ID(mesh);
    UNITY_TRANSFER_INSTANCE_ID(mesh, result);
#if defined(SG_SPRITE) && SHADERLAB_URP_VERSION >= 1600
    mesh.vertex.xy *= unity_SpriteProps.xy;
#endif
    result.carried = SG_RunVertex(mesh);
#ifdef SG_PLACE
    result.positionCS = SG_PLACE(mesh, result.carried);
#else
    result.positionCS = TransformWorldToHClip(result.carried.positionWS);
#endif
    result.vertexLight = VertexLighting(result.carried.positionWS, result.carried.normalWS);
    return result;
}

// Starts a fragment program, and discards what another level of detail draws.
SG_Inputs SG_BeginFragment(SG_Varyings pixel, bool isFront) {
    UNITY_SETUP_INSTANCE_ID(pixel);
#if SHADERLAB_URP_VERSION >= 1400 && defined(LOD_FADE_CROSSFADE)
    LODFadeCrossFade(pixel.positionCS);
#endif
    return SG_InputsAt(pixel.carried, isFront);
}
