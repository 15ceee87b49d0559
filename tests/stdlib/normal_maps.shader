Shader "Stdlib/normal_maps" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityStandardUtils.cginc"

void checkAll(float4 pixel) {
    EXPECT(UnpackNormal(T), float3(0.44, -0.3, 0.8464));
    EXPECT(UnpackNormalDXT5nm(T), float3(0.8, -0.3, 0.51962));
    EXPECT(UnpackNormalmapRGorAG(T), float3(0.44, -0.3, 0.8464));
    EXPECT(UnpackNormalWithScale(T, 1.5), float3(0.66, -0.45, 0.60158));
    EXPECT(UnpackScaleNormal(T, 1.5), float3(0.66, -0.45, 0.60158));
    EXPECT(UnpackScaleNormalDXT5nm(T, 0.5), float3(0.4, -0.15, 0.90416));
    EXPECT(UnpackScaleNormalRGorAG(T, 0.5), float3(0.22, -0.15, 0.9639));
    EXPECT(float4(ParallaxOffset(0.8, 0.5, V), ParallaxOffset1Step(0.1, 0.5, V)), float4(0.07377, 0, -0.098361, 0));
    EXPECT(BlendNormals(N, V), float3(0.76822, 0.38411, 0.51215));
    unity_WorldTransformParams.w = -1;
    EXPECT(CreateTangentToWorldPerVertex(N, V, 1)[1], float3(-0.384, -0.192, 0.288));
    EXPECT(CalculateSurfaceGradient(N, V, L.zxy, 0.3, -0.2), float3(-1.2143, -1.2321, 1.2857));
    EXPECT(PerturbNormal(N, V, L.zxy, 0.3, -0.2), float3(0.66256, 0.72058, -0.20442));
    EXPECT(CalculateSurfaceNormal(float3(pixel.xy, 0), half3(0, 0, 1), half2(0.5, 0.25), pixel.xy),
           float3(-0.43644, -0.21822, 0.87287));
}
ENDHLSL
    } }
}
