Shader "Stdlib/probes" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityStandardUtils.cginc"

void checkAll(float4 pixel) {
    SET_PROBES
    EXPECT(SHEvalLinearL0L1(half4(N, 1)), float3(1.836, 1.934, 1.638));
    EXPECT(SHEvalLinearL2(half4(N, 1)), float3(-0.12384, 0.15395, 0.31075));
    EXPECT(ShadeSH9(half4(N, 1)), float3(1.7122, 2.088, 1.9488));
    EXPECT(ShadeSH12Order(half4(N, 1)), float3(1.836, 1.934, 1.638));
    EXPECT(ShadeSH3Order(half4(N, 1)), float3(-0.12384, 0.15395, 0.31075));
    EXPECT(ShadeSHPerVertex(N, 0.1), float3(-0.02384, 0.25395, 0.41075));
    EXPECT(ShadeSHPerPixel(N, 0.1, P), float3(1.936, 2.034, 1.738));
    unity_ProbeVolumeParams = float4(1, 0, 0.1, 0); unity_ProbeVolumeSizeInv = 1;
    EXPECT(SHEvalLinearL0L1_SampleProbeVolume(half4(N, 1), P), float3(0.85103, 0.85103, 0.85103));
    EXPECT(BoxProjectedCubemapDirection(N * half3(-1, 1, 1), P, float4(1, 0, 0, 1), -3, 4), float3(-2.005, 1.04, 4));
    EXPECT(BoxProjectedCubemapDirection(N, P, 0, -3, 4), float3(0.36, 0.48, 0.8));
}
ENDHLSL
    } }
}
