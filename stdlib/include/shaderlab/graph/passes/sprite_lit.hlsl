// A sprite under the 2D renderer's lights.
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_0
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_1
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_2
#pragma multi_compile _ USE_SHAPE_LIGHT_TYPE_3
#include_with_pragmas "shaderlab/graph/passes/sprite.hlsl"

#include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/LightingUtility.hlsl"
SHAPE_LIGHT(0)
SHAPE_LIGHT(1)
SHAPE_LIGHT(2)
SHAPE_LIGHT(3)
#include "Packages/com.unity.render-pipelines.universal/Shaders/2D/Include/CombinedShapeLightShared.hlsl"

half4 SG_FragmentProgram(SG_Varyings pixel, bool isFront : SV_IsFrontFace) : SV_Target {
    SG_Inputs IN = SG_BeginFragment(pixel, isFront);
    SG_Surface described = SG_RunSurface(IN);
    half4 color = SG_SpriteColor(IN, described);
#if SHADERLAB_URP_VERSION >= 1200
    SurfaceData2D surface;
    InitializeSurfaceData(color.rgb, color.a, described.SpriteMask, surface);
    InputData2D known;
    InitializeInputData(IN.uv0.xy, IN.screenUV, known);
    return CombinedShapeLightShared(surface, known);
#else
    return CombinedShapeLightShared(color, described.SpriteMask, IN.screenUV);
#endif
}
