Shader "Stdlib/editor_views" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define EDITOR_VISUALIZATION 1
#include "expect.cginc"
#include "UnityCG.cginc"
#include "UnityMetaPass.cginc"

void checkAll(float4 pixel) {
    UnityMetaInput surface = (UnityMetaInput)0;
    unity_MaterialValidateLowColor = T; unity_MaterialValidateHighColor = T.wzyx; unity_VisualizationMode = 0;
    surface.Albedo = C;
    EXPECT(UnityMetaFragment(surface), float4(0.44937, 0.44937, 0.44937, 0));
    surface.Albedo = 0.95;
    EXPECT(UnityMetaFragment(surface), float4(0.9, 0.6, 0.35, 0.8));
    unity_VisualizationMode = 1;
    EXPECT(UnityMetaFragment(surface), float4(0.8, 0.35, 0.6, 0.9));
    unity_VisualizationMode = 2; unity_EditorViz_ColorMul = 0; unity_EditorViz_ColorAdd = T; unity_EditorViz_Exposure = 1;
    EXPECT(UnityMetaFragment(surface), float4(1.6, 0.7, 1.2, 1.8));
}
ENDHLSL
    } }
}
