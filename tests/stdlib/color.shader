Shader "Stdlib/color" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    EXPECT(GammaToLinearSpace(half3(0.2, 0.5, 0.9)), float3(0.032234, 0.21497, 0.7864));
    EXPECT(LinearToGammaSpace(half3(-1, 0.2, 0.9)), float3(0, 0.48453, 0.95469));
    EXPECT(float3(GammaToLinearSpaceExact(0.02), GammaToLinearSpaceExact(0.5), GammaToLinearSpaceExact(1.5)),
           float3(0.001548, 0.21404, 2.4401));
    EXPECT(float4(LinearToGammaSpaceExact(-1), LinearToGammaSpaceExact(0.002), LinearToGammaSpaceExact(0.5),
           LinearToGammaSpaceExact(2)),
           float4(0, 0.02584, 0.73536, 1.3704));
    EXPECT(float3(IsGammaSpace(), Luminance(half3(0.2, 0.5, 0.9)), LinearRgbToLuminance(half3(0.2, 0.5, 0.9))),
           float3(0, 0.24243, 0.46507));
    EXPECT(UnityEncodeRGBM(half3(1, 3.3, 0.5), 8), float4(0.30071, 0.99233, 0.15035, 0.41569));
    EXPECT(DecodeHDR(half4(0.2, 0.4, 0.6, 0.5), half4(3, 2, 0, 1)), float3(0.15, 0.3, 0.45));
    EXPECT(DecodeHDR(half4(0.2, 0.4, 0.6, 0.5), half4(3, 2, 0, 0)), float3(0.6, 1.2, 1.8));
    EXPECT(unity_ColorSpaceGrey + unity_ColorSpaceDouble + unity_ColorSpaceDielectricSpec,
           float4(4.8488, 4.8488, 4.8488, 3.46));
    EXPECT(float4(UNITY_PI, UNITY_TWO_PI, UNITY_FOUR_PI, UNITY_HALF_PI) + float4(UNITY_INV_PI, UNITY_INV_TWO_PI,
           UNITY_INV_FOUR_PI, UNITY_INV_HALF_PI),
           float4(3.4599, 6.4423, 12.646, 2.2074));
}
ENDHLSL
    } }
}
