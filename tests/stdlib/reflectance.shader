Shader "Stdlib/reflectance" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define _ALPHAPREMULTIPLY_ON 1
#include "expect.cginc"
#include "UnityStandardUtils.cginc"

void checkAll(float4 pixel) {
    half absorbed, coverage; half3 specular;
    half3 diffuse = DiffuseAndSpecularFromMetallic(C, 0.3, specular, absorbed);
    EXPECT(float4(diffuse, absorbed), float4(0.4704, 0.2688, 0.1344, 0.672));
    EXPECT(specular, float3(0.238, 0.148, 0.088));
    diffuse = EnergyConservationBetweenDiffuseAndSpecular(C, T.rgb, absorbed);
    EXPECT(float4(diffuse, absorbed), float4(0.14, 0.08, 0.04, 0.2));
    diffuse = PreMultiplyAlpha(C, 0.4, 0.7, coverage);
    EXPECT(float4(diffuse, coverage), float4(0.28, 0.16, 0.08, 0.58));
    EXPECT(float3(SpecularStrength(C), OneMinusReflectivityFromMetallic(0.3), LerpOneTo(0.2, 0.4)),
           float3(0.7, 0.672, 0.68));
    EXPECT(LerpWhiteTo(C, 0.4), float3(0.88, 0.76, 0.68));
}
ENDHLSL
    } }
}
