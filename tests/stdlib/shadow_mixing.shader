Shader "Stdlib/shadow_mixing" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define SHADOWS_SCREEN 1
#define SHADOWS_SHADOWMASK 1
#include "expect.cginc"
#include "UnityCG.cginc"
#include "AutoLight.cginc"

void checkAll(float4 pixel) {
    unity_ShadowFadeCenterAndType = float4(1, 2, 3, 0.25); _LightShadowData = float4(0.25, 0, 0.1, -0.1);
    unity_ProbesOcclusion = T; unity_OcclusionMaskSelector = half4(0, 0.5, 0, 0);
    EXPECT(float2(UnityComputeShadowFadeDistance(P, 5), UnityComputeShadowFade(4)), float2(4.5937, 0.3));
    EXPECT(UnityMixRealtimeAndBakedShadows(0.2, 0.8, 0.25), 0.35);
    EXPECT(UnityGetRawBakedOcclusions(0, P), float4(0.8, 0.35, 0.6, 0.9));
    EXPECT(UnitySampleBakedOcclusion(0, P), 0.5);
    EXPECT(UnityComputeForwardShadows(0, P, 0), 0.89156);
    unity_ProbeVolumeParams = float4(1, 0, 0.1, 0); unity_ProbeVolumeSizeInv = 1;
    EXPECT(LPPV_SampleProbeOcclusion(P), float4(0.21404, 0.21404, 0.21404, 0.5));
    EXPECT(UnityCombineShadowcoordComponents(P.xy, T.xy, 0.5, C), float3(1.1, -0.35, 1.4));
}
ENDHLSL
    } }
}
