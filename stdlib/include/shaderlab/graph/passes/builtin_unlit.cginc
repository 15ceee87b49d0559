// The built-in pipeline's pass for an unlit graph.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram
#pragma multi_compile_fog

#include "shaderlab/graph/mesh.hlsl"

struct SG_Varyings {
    float4 position : SV_POSITION;
    SG_Carried carried;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

SG_Varyings SG_VertexProgram(SG_Attributes mesh) {
    SG_Varyings result;
    UNITY_SETUP_INSTANCE_ID(mesh);
    UNITY_TRANSFER_INSTANCE_ID(mesh, result);
    result.carried = SG_RunVertex(mesh);
    result.position = UnityObjectToClipPos(mesh.vertex);
    return result;
}

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    UNITY_SETUP_INSTANCE_ID(pixel);
    SG_Surface surface = SG_RunSurface(SG_InputsAt(pixel.carried, isFront));
#ifdef _ALPHAPREMULTIPLY_ON
    surface.BaseColor *= surface.Alpha;
#endif
    return half4(surface.BaseColor, SG_OutputAlpha(surface.Alpha));
}
