Shader "Stdlib/gamma_space" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define UNITY_COLORSPACE_GAMMA 1
#include "expect.cginc"
#include "UnityPBSLighting.cginc"

void checkAll(float4 pixel) {
    SET_PROBES
    EXPECT(float2(IsGammaSpace(), Luminance(C)), float2(1, 0.451));
    EXPECT(unity_ColorSpaceGrey + unity_ColorSpaceDouble + unity_ColorSpaceDielectricSpec,
           float4(2.7209, 2.7209, 2.7209, 3.2791));
    EXPECT(DecodeHDR(T, half4(3, 2, 0, 1)), float3(2.16, 0.945, 1.62));
    EXPECT(ShadeSH9(half4(N, 1)), float3(1.265, 1.3787, 1.3381));
    EXPECT(ShadeSHPerPixel(N, ShadeSHPerVertex(N, 0.1), P), float3(1.2677, 1.3811, 1.3406));
}
ENDHLSL
    } }
}
