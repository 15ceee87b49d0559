Shader "Stdlib/deferred" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define POINT 1
#include "expect.cginc"
#include "UnityCG.cginc"
#include "UnityDeferredLibrary.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    _ZBufferParams = float4(0, 2, 0, 0); _ProjectionParams = float4(1, 0.3, 4, 0.25); unity_CameraToWorld = unity_ObjectToWorld;
    _LightPos = float4(3, 2, 1, 0); unity_ShadowFadeCenterAndType = float4(1, 2, 3, 0.25); _LightAsQuad = 0.25;
    unity_v2f_deferred fragment = vert_deferred(float4(P, 1), N);
    EXPECT(fragment.uv, float4(7.834, 6.2455, 0.0305, 4.695));
    EXPECT(fragment.ray, float3(-6, 2.13, -3.3212));
    float3 position; float2 uv; half3 toLight; float share, fadeDistance;
    UnityDeferredCalculateLightParams(fragment, position, uv, toLight, share, fadeDistance);
    EXPECT(float4(position, fadeDistance), float4(12.226, -1.2826, 8.9033, 4.7754));
    EXPECT(toLight, float3(-0.73316, 0.26086, -0.62804));
    EXPECT(float3(uv, UnityDeferredComputeShadow(P, 1, uv)), float3(1.6686, 1.3302, 1));
}
ENDHLSL
    } }
}
