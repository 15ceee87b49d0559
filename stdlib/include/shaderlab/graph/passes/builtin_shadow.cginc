// The built-in pipeline's ShadowCaster pass for an unlit graph.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram
#pragma multi_compile_shadowcaster

#include "shaderlab/graph/mesh.hlsl"

struct SG_Varyings {
    V2F_SHADOW_CASTER_NOPOS
    float4 pos : SV_POSITION;
    SG_Carried carried;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// Unity's macros read the vertex as `v`.
SG_Varyings SG_VertexProgram(SG_Attributes v) {
    SG_Varyings result;
    UNITY_SETUP_INSTANCE_ID(v);
    UNITY_TRANSFER_INSTANCE_ID(v, result);
    result.carried = SG_RunVertex(v);
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(result)
    return result;
}

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(pixel);
    SG_RunSurface(SG_InputsAt(pixel.carried, isFront));
    SHADOW_CASTER_FRAGMENT(pixel)
}
