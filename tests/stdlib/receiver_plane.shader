Shader "Stdlib/receiver_plane" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define SPOT 1
#define SHADOWS_DEPTH 1
#define SHADOWS_SOFT 1
#define UNITY_USE_RECEIVER_PLANE_BIAS 1
#include "expect.cginc"
#include "UnityCG.cginc"
#include "UnityShadowLibrary.cginc"

void checkAll(float4 pixel) {
    _ShadowMapTexture_TexelSize = float4(0.01, 0.02, 100, 50);
    EXPECT(UnityGetReceiverPlaneDepthBias(float3(2 * pixel.x + pixel.y, 3 * pixel.y, 0.25 * pixel.x - 0.5 * pixel.y),
           0.5),
           float3(0.0625, -0.10417, 0.0027083));
}
ENDHLSL
    } }
}
