Shader "Stdlib/standard_shadow" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define _ALPHATEST_ON 1
#include "expect.cginc"
#include "UnityStandardShadow.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    _Metallic = 0.3; _SpecColor = T; _MainTex_ST = float4(2, 3, 0.1, 0.2);
    unity_LightShadowBias = float4(-0.1, 0.5, 0.2, 0); _WorldSpaceLightPos0 = float4(L, 0);
    EXPECT(float3(MetallicSetup_ShadowGetOneMinusReflectivity(0), RoughnessSetup_ShadowGetOneMinusReflectivity(0),
           SpecularSetup_ShadowGetOneMinusReflectivity(0)),
           float3(0.672, 0.672, 0.2));
    VertexInput vertex = {P, 1, N, T.xy};
    float4 position; VertexOutputShadowCaster result;
    vertShadowCaster(vertex, position, result);
    EXPECT(position, float4(10.817, 7.9978, 0.003247, 4.7573));
    EXPECT(result.tex, float2(1.7, 1.25));
}
ENDHLSL
    } }
}
