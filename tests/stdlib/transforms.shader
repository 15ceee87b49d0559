Shader "Stdlib/transforms" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    EXPECT(UnityObjectToClipPos(P), float4(10.973, 7.796, 0.0305, 4.695));
    EXPECT(UnityObjectToClipPos(float4(P, 0)), float4(10.973, 7.796, 0.0305, 4.695));
    EXPECT(UnityWorldToClipPos(P), float4(1.711, 5.958, -0.056, 5.56));
    EXPECT(UnityViewToClipPos(P), float4(0.6, 1.49, 0.61, -1.1));
    EXPECT(UnityObjectToViewPos(P), float3(8.12, -2.68, -4.695));
    EXPECT(UnityWorldToViewPos(P), float3(2.06, -2.67, -5.56));
    EXPECT(UnityObjectToWorldDir(N), float3(0.49883, 0.2888, 0.81717));
    EXPECT(UnityWorldToObjectDir(N), float3(0.39242, 0.55077, 0.73665));
    EXPECT(UnityObjectToWorldNormal(N), float3(0.59827, 0.73502, 0.31908));
    EXPECT(TransformViewToProjection(P), float3(0.6, 1.49, 0.11));
    EXPECT(float4(TransformViewToProjection(P.xy), MultiplyUV(unity_MatrixV, P.xy)), float4(0.38, 1.49, 0.18, -0.67));
    EXPECT(UnityWorldSpaceViewDir(P), float3(3.7, 3.7, 7.9));
    EXPECT(WorldSpaceViewDir(float4(P, 1)), float3(-0.7, 4.15, 3.625));
    EXPECT(ObjSpaceViewDir(float4(P, 1)), float3(1, 3.9, 4.7));
    _WorldSpaceLightPos0 = float4(3, 2, 1, 1);
    EXPECT(UnityWorldSpaceLightDir(P), float3(2.7, 2.7, -0.1));
    EXPECT(WorldSpaceLightDir(float4(P, 1)), float3(-1.7, 3.15, -4.375));
    _WorldSpaceLightPos0.w = 0;
    EXPECT(ObjSpaceLightDir(float4(P, 1)), float3(1.7, 1.8, 1.3));
    appdata_tan v = (appdata_tan)0; v.vertex = float4(P, 1); v.normal = N; v.tangent = float4(V, -1);
    TANGENT_SPACE_ROTATION;
    EXPECT(mul(rotation, L), float3(0.64, 0.1152, 0.928));
    float eyeDepth; COMPUTE_EYEDEPTH(eyeDepth); _ProjectionParams.w = 0.1;
    EXPECT(float2(eyeDepth, COMPUTE_DEPTH_01), float2(4.695, 0.4695));
    float4 _Map_ST = float4(2, 3, 0.25, 0.5);
    EXPECT(TRANSFORM_TEX(P, _Map), float2(0.85, -1.6));
}
ENDHLSL
    } }
}
