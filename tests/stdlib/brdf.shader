Shader "Stdlib/brdf" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityStandardBRDF.cginc"

void checkAll(float4 pixel) {
    UnityLight direct = {C, L, 0};
    UnityIndirect indirect = {0.2 * C, 0.3 * T.rgb};
    EXPECT(BRDF1_Unity_PBS(C, 0.4 * T.rgb, 0.7, 0.4, N, V, direct, indirect), float4(0.9568, 0.27752, 0.15539, 1));
    EXPECT(BRDF1_Unity_PBS(C, 0, 1, 0.4, N, V, direct, indirect), float4(0.55274, 0.18049, 0.045125, 1));
    EXPECT(BRDF2_Unity_PBS(C, 0.4 * T.rgb, 0.7, 0.4, N, V, direct, indirect), float4(1.0157, 0.29227, 0.1679, 1));
    EXPECT(BRDF3_Unity_PBS(C, 0, 0.7, 0.4, N, V, direct, indirect), float4(0.55279, 0.18051, 0.045174, 1));
    EXPECT(BRDF3_Direct(C, 0, 0.5, 0.4), float3(0.7, 0.4, 0.2));
    EXPECT(BRDF3_Indirect(C, T.rgb, indirect, 0.8, 0.3), float3(0.29, 0.082925, 0.1268));
}
ENDHLSL
    } }
}
