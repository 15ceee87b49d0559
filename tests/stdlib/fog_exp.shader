Shader "Stdlib/fog_exp" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define FOG_EXP 1
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    unity_FogParams = float4(0.05, 0.08, -0.04, 1.1); unity_FogColor = T; _ProjectionParams = float4(1, 0.5, 20, 0.05);
    struct Foggy { UNITY_FOG_COORDS(0) } foggy;
    UNITY_TRANSFER_FOG(foggy, float4(0, 0, 0.25, 1));
    float3 color = C;
    { UNITY_APPLY_FOG(foggy.fogCoord, color); }
    EXPECT(color, float3(0.74257, 0.37872, 0.37026));
    { UNITY_APPLY_FOG_COLOR(foggy.fogCoord, color, N); }
    EXPECT(color, float3(0.57973, 0.42183, 0.55318));
}
ENDHLSL
    } }
}
