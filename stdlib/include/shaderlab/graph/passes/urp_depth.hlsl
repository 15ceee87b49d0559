// URP's DepthOnly pass.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram

#ifndef _ALPHATEST_ON
#define SG_SKIPS_SURFACE
#endif
#include "shaderlab/graph/passes/urp_mesh.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
#ifdef _ALPHATEST_ON
    SG_RunSurface(IN);
#endif
    return pixel.positionCS.z;
}
