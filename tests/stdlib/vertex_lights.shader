Shader "Stdlib/vertex_lights" {
    Properties { _Grey ("", 2D) = "gray" {} }
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"
sampler2D _Grey;

void checkAll(float4 pixel) {
    EXPECT(Shade4PointLights(float4(1, 2, 0, -1), float4(2, 1, 3, 1), float4(3, 2, 2, -4), half3(1, 0, 0), half3(0, 1,
           0), half3(0, 0, 1), 1, float4(0.1, 0.2, 0.3, 0.4), P, N),
           float3(0.42499, 0.36098, 0.11627));
    for (int light = 0; light < 4; light++) {
        unity_LightPosition[light] = float4(light, 1, 2, light & 1);
        unity_LightColor[light] = half4(0.1 * light, 0.5, 0.25, 1);
        unity_LightAtten[light] = half4(0.3, 1.5, 0.01 * light, 100);
        unity_SpotDirection[light] = float4(N, 0);
    }
    glstate_lightmodel_ambient = 0.05;
    EXPECT(ShadeVertexLights(float4(P, 1), -N), float3(0.22034, 0.71297, 0.40648));
    EXPECT(ShadeVertexLightsFull(float4(P, 1), -N, 3, true), float3(0.16331, 0.59961, 0.34981));
    v2f_vertex_lit fragment = {0.5, 0.5, T, T.wzyx};
    EXPECT(VertexLight(fragment, _Grey), float4(0.62123, 0.37491, 0.30342, 0.45));
}
ENDHLSL
    } }
}
