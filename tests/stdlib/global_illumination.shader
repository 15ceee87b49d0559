Shader "Stdlib/global_illumination" {
    Properties { _Cube ("", Cube) = "gray" {} }
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define LIGHTPROBE_SH 1
#define _GLOSSYREFLECTIONS_OFF 1
#include "expect.cginc"
#include "UnityPBSLighting.cginc"
UNITY_DECLARE_TEXCUBE(_Cube);

void checkAll(float4 pixel) {
    SET_PROBES
    UnityGI gi = {C, L, 0, 0.2 * C, 0.3 * T.rgb};
    UnityGIInput scene = (UnityGIInput)0;
    scene.light = gi.light; scene.atten = 0.5; scene.ambient = 0.1; scene.worldViewDir = V;
    half4 target0, target1, target2;
    unity_IndirectSpecColor = T;
    Unity_GlossyEnvironmentData lookup = UnityGlossyEnvironmentSetup(0.3, V, N, 0);
    EXPECT(float4(lookup.reflUVW, lookup.roughness), float4(0.01632, 0.82176, 0.5696, 0.7));
    EXPECT(float2(perceptualRoughnessToMipmapLevel(0.3), mipmapLevelToPerceptualRoughness(3)), float2(1.8, 0.5));
    EXPECT(Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(_Cube), half4(3, 1, 0, 0), lookup),
           float3(0.64212, 0.64212, 0.64212));
    EXPECT(UnityGI_Base(scene, 0.5, N).indirect.diffuse, float3(0.968, 1.017, 0.869));
    EXPECT(UnityGI_IndirectSpecular(scene, 0.5, lookup), float3(0.4, 0.175, 0.3));
    EXPECT(UnityGlobalIllumination(scene, 0.5, N).light.color, float3(0.35, 0.2, 0.1));
    EXPECT(UnityGlobalIllumination(scene, 0.25, N, lookup).indirect.specular, float3(0.2, 0.0875, 0.15));
    EXPECT(UnityGlobalIllumination(scene, 0.75, 0.3, N).indirect.specular, float3(0.6, 0.2625, 0.45));
    EXPECT(UnityGlobalIllumination(scene, 0.75, 0.3, N, false).indirect.specular, float3(0, 0, 0));
    ResetUnityGI(gi);
    EXPECT(gi.light.dir + gi.light.color + gi.indirect.diffuse, float3(0, 1, 0));
}
ENDHLSL
    } }
}
