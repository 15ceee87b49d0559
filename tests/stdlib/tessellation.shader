Shader "Stdlib/tessellation" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "Tessellation.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    _ScreenParams.y = 100;
    float4 a = float4(P, 1), b = float4(N, 1), c = float4(-V, 1);
    EXPECT(UnityCalcDistanceTessFactor(a, 1, 10, 4), 1.9758);
    EXPECT(UnityCalcTriEdgeTessFactors(C), float4(0.3, 0.45, 0.55, 0.43333));
    EXPECT(float2(UnityCalcEdgeTessFactor(P, N, 5), UnityDistanceFromPlane(P, T)), float2(2.5998, 1.555));
    EXPECT(UnityDistanceBasedTess(a, b, c, 1, 10, 4), float4(1.0181, 1.0079, 1.986, 1.3373));
    EXPECT(UnityEdgeLengthBasedTess(a, b, c, 10), float4(7.7828, 8.8069, 2.4956, 6.3618));
    for (int side = 0; side < 4; side++) unity_CameraWorldClipPlanes[side] = float4(0, 1, 0, -2 * side);
    EXPECT(float2(UnityWorldViewFrustumCull(P, N, V, 0), UnityWorldViewFrustumCull(P, N, V, 9)), float2(1, 0));
    EXPECT(UnityEdgeLengthBasedTessCull(a, b, c, 10, 0), float4(0, 0, 0, 0));
    EXPECT(UnityEdgeLengthBasedTessCull(a, b, c, 10, 20), float4(7.7828, 8.8069, 2.4956, 6.3618));
}
ENDHLSL
    } }
}
