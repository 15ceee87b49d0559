Shader "Stdlib/meta" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"
#include "UnityMetaPass.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    unity_MetaVertexControl = bool4(true, false, false, false);
    EXPECT(UnityMetaVertexPosition(float4(P, 1), T.xy, T.zw, float4(2, 3, 0.1, 0.2), 1),
           float4(2.2941, 1.766, 0.16099, 3.3901));
    unity_MetaVertexControl = bool4(false, true, false, false);
    EXPECT(UnityMetaVertexPosition(float4(P, 1), T.xy, T.zw, 1, float4(2, 3, 0.1, 0.2)),
           float4(2.0971, -1.526, 0.16199, 3.3801));
    EXPECT(UnityMetaVizUV(1, 0, T.xy, 1, float4(2, 3, 0.1, 0.2)), float2(1.7, 1.25));
    UnityMetaInput surface = {C, T.rgb, N};
    unity_OneOverOutputBoost = 0.5; unity_MaxOutputValue = 0.8; unity_UseLinearSpace = 0;
    unity_MetaFragmentControl = bool4(true, false, false, false);
    EXPECT(UnityMetaFragment(surface), float4(0.8, 0.63246, 0.44721, 1));
    unity_MetaFragmentControl = bool4(false, true, false, false);
    EXPECT(UnityMetaFragment(surface), float4(0.60292, 0.10104, 0.31904, 1));
}
ENDHLSL
    } }
}
