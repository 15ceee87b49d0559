Shader "Stdlib/splatmap" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define _NORMALMAP 1
#include "expect.cginc"
#include "Lighting.cginc"
#include "TerrainSplatmapCommon.cginc"

void checkAll(float4 pixel) {
    _NormalScale0 = 0.2; _NormalScale1 = 0.4; _NormalScale2 = 0.6; _NormalScale3 = 0.8;
    appdata_full ground = (appdata_full)0; ground.normal = N; ground.texcoord = T;
    Input fragment; SplatmapVert(ground, fragment);
    EXPECT(ground.tangent + 2 * fragment.tc, float4(2.08, 0.34, 0, -1));
    half4 weights, color; half total; half3 normal = 0;
    SplatmapMix(fragment, weights, total, color, normal);
    EXPECT(weights + 2 * color, float4(0.61495, 0.61495, 0.61495, 1.4365));
    EXPECT(float4(normal, total), float4(-0.45162, -0.32863, 0.7833, 1.1421));
    SurfaceOutput surface = (SurfaceOutput)0; surface.Alpha = 0.4;
    half4 target0 = T, target1 = T, target2 = T, light = T;
    SplatmapFinalGBuffer(fragment, surface, target0, target1, target2, light); SplatmapFinalColor(fragment, surface, color);
    EXPECT(color + 2 * light + 3 * target0 + 5 * target1, float4(3.2855, 1.4855, 2.4855, 5.4198));
    SplatmapFinalPrepass(fragment, surface, target2);
    EXPECT(target2, float4(0.128, 0.056, 0.096, 0.36));
}
ENDHLSL
    } }
}
