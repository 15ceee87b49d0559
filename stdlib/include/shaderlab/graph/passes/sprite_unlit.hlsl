// A sprite without light.
#include_with_pragmas "shaderlab/graph/passes/sprite.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
    return SG_SpriteColor(IN, SG_RunSurface(IN));
}
