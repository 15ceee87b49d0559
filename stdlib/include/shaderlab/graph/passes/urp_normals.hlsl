// URP's DepthNormals pass.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram

#include "shaderlab/graph/passes/urp_mesh.hlsl"
#include "shaderlab/../../packages/universal/topics/stored_normals.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
    return half4(shaderlab_StoreNormal(SG_WorldNormal(IN, SG_RunSurface(IN))), 0);
}
