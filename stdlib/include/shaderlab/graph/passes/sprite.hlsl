// What the passes of a sprite share.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram

#define SG_SPRITE
#define SG_NEEDS_COLOR
#include "shaderlab/graph/passes/urp_mesh.hlsl"

// With the renderer's tint, which is in the vertices or in a uniform.
half4 SG_SpriteColor(SG_Inputs IN, SG_Surface surface) {
    half4 color = half4(surface.BaseColor, surface.Alpha);
#ifndef _DISABLE_COLOR_TINT
    color *= IN.color;
#if SHADERLAB_URP_VERSION >= 1600
    color *= unity_SpriteColor;
#endif
#endif
    return color;
}
