Shader "Stdlib/classic_models" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define LIGHTPROBE_SH 1
#include "expect.cginc"
#include "Lighting.cginc"

void checkAll(float4 pixel) {
    SET_PROBES
    UnityGI gi = {C, L, 0, 0.2 * C, 0.3 * T.rgb};
    UnityGIInput scene = (UnityGIInput)0;
    scene.light = gi.light; scene.atten = 0.5; scene.ambient = 0.1; scene.worldViewDir = V;
    half4 target0, target1, target2;
    SurfaceOutput surface = {C, N, 0.1 * T.rgb, 0.1, 0.7, 0.6};
    _SpecColor = T;
    EXPECT(UnityLambertLight(surface, gi.light), float4(0.45472, 0.14848, 0.03712, 0.6));
    EXPECT(UnityBlinnPhongLight(surface, V, gi.light), float4(0.77798, 0.22929, 0.10639, 0.6));
    EXPECT(LightingLambert(surface, gi), float4(0.55272, 0.18048, 0.04512, 0.6));
    EXPECT(LightingBlinnPhong(surface, V, gi), float4(0.87598, 0.26129, 0.11439, 0.6));
    EXPECT(LightingLambert_PrePass(surface, T), float4(0.56, 0.14, 0.12, 0.6));
    EXPECT(LightingBlinnPhong_PrePass(surface, T), float4(0.9632, 0.21718, 0.3468, 0.6));
    half4 light = LightingLambert_Deferred(surface, gi, target0, target1, target2);
    EXPECT(light + 2 * target0 + 3 * target1 + 5 * target2, float4(4.978, 4.567, 4.968, 8));
    light = LightingBlinnPhong_Deferred(surface, V, gi, target0, target1, target2);
    EXPECT(light + 2 * target0 + 3 * target1 + 5 * target2, float4(5.5128, 4.801, 5.3691, 8.3));
    LightingLambert_GI(surface, scene, gi);
    EXPECT(gi.light.color + 2 * gi.indirect.diffuse + 3 * gi.indirect.specular, float3(4.222, 4.268, 3.576));
    scene.atten = 0.2; LightingBlinnPhong_GI(surface, scene, gi);
    EXPECT(gi.light.color + 2 * gi.indirect.diffuse + 3 * gi.indirect.specular, float3(4.012, 4.148, 3.516));
}
ENDHLSL
    } }
}
