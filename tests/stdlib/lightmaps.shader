Shader "Stdlib/lightmaps" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "Lighting.cginc"

void checkAll(float4 pixel) {
    unity_DynamicLightmap_HDR = half4(3, 2, 0, 0);
    EXPECT(DecodeLightmap(T), float3(0.8, 0.35, 0.6));
    EXPECT(DecodeLightmapRGBM(T, half4(3, 2, 0, 0)), float3(1.944, 0.8505, 1.458));
    EXPECT(DecodeLightmapDoubleLDR(T, half4(3, 2, 0, 0)), float3(2.4, 1.05, 1.8));
    EXPECT(DecodeRealtimeLightmap(T), float3(4.6656, 0.89302, 2.6244));
    EXPECT(DecodeDirectionalLightmap(C, T, N), float3(0.47911, 0.27378, 0.13689));
    UNITY_DIRBASIS half3 weights;
    EXPECT(DirLightmapDiffuse(unity_DirBasis, T, 1, N, true, weights) * weights + unity_DirBasis[1],
           float3(0.39175, 1.0571, 1.1774));
    UnityLight direct;
    half3 rest = DecodeDirectionalSpecularLightmap(C, T.wzzx, N, false, 0, direct);
    EXPECT(rest + 2 * direct.color + 3 * direct.dir, float3(4.0843, 1.4248, 1.0659));
    _LightColor0 = 0.5; _WorldSpaceLightPos0 = float4(L, 0); _LightShadowData.x = 0.25; unity_ShadowColor = 0.2;
    EXPECT(SubtractMainLightWithRealtimeAttenuationFromLightmap(C, 0.25, 0, N), float3(0.439, 0.25, 0.2));
}
ENDHLSL
    } }
}
