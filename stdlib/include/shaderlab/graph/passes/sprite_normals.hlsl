// A sprite's normals, for the 2D renderer's lights. It is taken to face the camera.
#define SG_NEEDS_TANGENT
#include_with_pragmas "shaderlab/graph/passes/sprite.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    pixel.carried.normalWS = UNITY_MATRIX_V[2].xyz;
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
    SG_Surface surface = SG_RunSurface(IN);
    return half4(0.5 + SG_NormalFromTangent(surface.NormalTS, IN) / 2, surface.Alpha);
}
