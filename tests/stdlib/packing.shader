Shader "Stdlib/packing" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    EXPECT(EncodeFloatRGBA(0.3125).xy, float2(0.3098, 0.68627));
    EXPECT(DecodeFloatRGBA(float4(0.2, 0.4, 0.6, 0.8)), 0.20158);
    EXPECT(DecodeFloatRGBA(EncodeFloatRGBA(0.7)), 0.7);
    EXPECT(float3(EncodeFloatRG(0.3125), DecodeFloatRG(float2(0.2, 0.9))), float3(0.3098, 0.6875, 0.20353));
    EXPECT(EncodeViewNormalStereo(N), float2(0.55625, 0.575));
    EXPECT(DecodeViewNormalStereo(float4(0.6, 0.3, 0, 0)), float3(0.4357, -0.8714, 0.22546));
    EXPECT(EncodeDepthNormal(0.3125, N), float4(0.55625, 0.575, 0.3098, 0.6875));
    float depth01; float3 normal; DecodeDepthNormal(float4(0.6, 0.3, 0.2, 0.9), depth01, normal);
    EXPECT(float4(normal, depth01), float4(0.4357, -0.8714, 0.22546, 0.20353));
    EXPECT(float3(PackHeightmap(0.3).xy, UnpackHeightmap(float4(0.2, 0.6, 0, 0))), float3(0.8, 0.29804, 0.59844));
}
ENDHLSL
    } }
}
