Shader "Stdlib/shadow_caster" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    unity_LightShadowBias = float4(-0.1, 0.5, 0.2, 0); _WorldSpaceLightPos0 = float4(L, 0);
    EXPECT(UnityClipSpaceShadowCasterPos(P, N), float4(10.817, 7.9978, 0.024267, 4.7573));
    EXPECT(UnityApplyLinearShadowBias(float4(1, 2, 0.5, 2)), float4(1, 2, 0.45, 2));
    EXPECT(UnityApplyLinearShadowBias(float4(1, 2, 3, 2)), float4(1, 2, 2.475, 2));
    EXPECT(float2(UnityEncodeCubeShadowDepth(0.3).y, UnityDecodeCubeShadowDepth(T)), float2(0.3, 0.8));
    appdata_base v = (appdata_base)0; v.vertex = float4(P, 1); v.normal = N;
    struct Caster { V2F_SHADOW_CASTER; } caster;
    TRANSFER_SHADOW_CASTER(caster)
    EXPECT(caster.pos, float4(10.973, 7.796, 0.0092007, 4.695));
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(caster)
    EXPECT(caster.pos, float4(10.817, 7.9978, 0.003247, 4.7573));
}
ENDHLSL
    } }
}
