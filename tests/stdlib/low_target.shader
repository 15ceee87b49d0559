Shader "Stdlib/low_target" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 2.5
#define _ALPHAPREMULTIPLY_ON 1
#include "expect.cginc"
#include "UnityPBSLighting.cginc"

void checkAll(float4 pixel) {
    SET_PROBES
    half coverage;
    half3 diffuse = PreMultiplyAlpha(C, 0.4, 0.7, coverage);
    EXPECT(float4(diffuse, coverage), float4(0.28, 0.16, 0.08, 0.4));
    EXPECT(SpecularStrength(C.zyx), 0.2);
    EXPECT(UnpackScaleNormal(T, 0.5), float3(0.44, -0.3, 0.8464));
    EXPECT(ShadeSHPerVertex(N, 0.1), float3(1.8122, 2.188, 2.0488));
    EXPECT(ShadeSHPerPixel(N, 0.1, P), float3(0.1, 0.1, 0.1));
}
ENDHLSL
    } }
}
