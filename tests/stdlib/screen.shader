Shader "Stdlib/screen" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    _ProjectionParams = float4(-1, 0.3, 100, 0.01); _ScreenParams.xy = float2(64, 32); _ZBufferParams = float4(9, 1, 0.9, 0.1);
    EXPECT(ComputeScreenPos(float4(P, 2)), float4(1.15, 1.35, 1.1, 2));
    EXPECT(ComputeNonStereoScreenPos(float4(P, 2)), float4(1.15, 1.35, 1.1, 2));
    EXPECT(ComputeGrabScreenPos(float4(P, 2)), float4(1.15, 1.35, 1.1, 2));
    EXPECT(UnityPixelSnap(float4(P, 2)), float4(0.3125, -0.75, 1.1, 2));
    EXPECT(float3(Linear01Depth(0.25), LinearEyeDepth(0.25), DECODE_EYEDEPTH(0.5)), float3(0.30769, 3.0769, 1.8182));
    EXPECT(UnityStereoScreenSpaceUVAdjust(T, float4(2, 3, 0.25, 0.5)), float4(1.85, 1.55, 1.45, 3.2));
    EXPECT(UnityStereoTransformScreenSpaceTex(P.xy), float2(0.3, -0.7));
    EXPECT(UNITY_Z_0_FAR_FROM_CLIPSPACE(0.25), 16.667);
}
ENDHLSL
    } }
}
