Shader "Stdlib/standard_models" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define LIGHTPROBE_SH 1
#include "expect.cginc"
#include "UnityPBSLighting.cginc"

void checkAll(float4 pixel) {
    SET_PROBES
    UnityGI gi = {C, L, 0, 0.2 * C, 0.3 * T.rgb};
    UnityGIInput scene = (UnityGIInput)0;
    scene.light = gi.light; scene.atten = 0.5; scene.ambient = 0.1; scene.worldViewDir = V;
    half4 target0, target1, target2;
    SurfaceOutputStandard metal = {C, N, 0.1 * T.rgb, 0.3, 0.6, 0.8, 0.7};
    SurfaceOutputStandardSpecular shiny = {C, 0.5 * T.rgb, N, 0.1 * T.rgb, 0.6, 0.8, 0.7};
    EXPECT(LightingStandard(metal, V, gi), float4(0.83812, 0.28249, 0.089195, 0.7));
    EXPECT(LightingStandardSpecular(shiny, V, gi), float4(1.116, 0.2989, 0.22775, 0.7));
    half4 light = LightingStandard_Deferred(metal, V, gi, target0, target1, target2);
    EXPECT(light + 2 * target0 + 3 * target1 + 5 * target2, float4(5.9729, 4.9991, 5.182, 9.4));
    light = LightingStandardSpecular_Deferred(shiny, V, gi, target0, target1, target2);
    EXPECT(light + 2 * target0 + 3 * target1 + 5 * target2, float4(6.636, 5.0389, 5.9277, 9.4));
    UnityStandardDataApplyWeightToGbuffer(target0, target1, target2, 0.75);
    UnityStandardData data = UnityStandardDataFromGbuffer(target0, target1, target2);
    EXPECT(float4(data.diffuseColor + 2 * data.specularColor + 3 * data.normalWorld, data.occlusion + 2 *
           data.smoothness),
           float4(1.0783, 1.3406, 3.3977, 1.7));
    LightingStandard_GI(metal, scene, gi);
    EXPECT(gi.light.color + 2 * gi.indirect.diffuse, float3(3.4476, 3.4544, 2.8808));
    shiny.Occlusion = 0.1; LightingStandardSpecular_GI(shiny, scene, gi);
    EXPECT(gi.light.color + 2 * gi.indirect.diffuse, float3(0.7372, 0.6068, 0.4476));
    EXPECT(BRDF_Unity_Indirect(C, C, 1, 1, N, V, 1, gi), float3(0, 0, 0));
}
ENDHLSL
    } }
}
