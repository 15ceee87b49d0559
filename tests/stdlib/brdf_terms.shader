Shader "Stdlib/brdf_terms" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityStandardBRDF.cginc"

void checkAll(float4 pixel) {
    EXPECT(float4(SmoothnessToPerceptualRoughness(0.3), PerceptualRoughnessToRoughness(0.3),
           RoughnessToPerceptualRoughness(0.3), SmoothnessToRoughness(0.3)),
           float4(0.7, 0.09, 0.54772, 0.49));
    EXPECT(Pow4(-T) + Pow5(-T), float4(0.08192, 0.0097541, 0.05184, 0.06561));
    EXPECT(Unity_SafeNormalize(P) + Unity_SafeNormalize(P * 0.001), float3(0.23372, -0.54534, 0.85696));
    EXPECT(FresnelTerm(C, 0.2), float3(0.7983, 0.59661, 0.46214));
    EXPECT(FresnelLerp(C, T.rgb, 0.2), float3(0.73277, 0.38362, 0.33107));
    EXPECT(FresnelLerpFast(C, T.rgb, 0.2), float3(0.74096, 0.37952, 0.36384));
    EXPECT(float4(DisneyDiffuse(0.2, 0.3, 0.9, 0.7), SmithVisibilityTerm(0.2, 0.3, 0.4),
           SmithBeckmannVisibilityTerm(0.2, 0.3, 0.4), SmithJointGGXVisibilityTerm(0.2, 0.3, 0.4)),
           float4(1.3364, 3.3155, 1.049, 1.8382));
    EXPECT(float4(GGXTerm(0.9, 0.4), PerceptualRoughnessToSpecPower(0.6), RoughnessToSpecPower(0.7),
           NDFBlinnPhongNormalizedTerm(0.9, 8)),
           float4(0.4986, 13.432, 6.3299, 0.68511));
    EXPECT(float4(DotClamped(N, -L), LambertTerm(N, L), BlinnTerm(N, V), RDFBlinnPhongNormalizedTerm(0.9, 8)),
           float4(0, 0.928, 0.856, 0.17128));
    EXPECT(LazarovFresnelTerm(C, 0.4, 0.2), float3(0.73511, 0.47022, 0.29362));
    EXPECT(SebLagardeFresnelTerm(C, 0.4, 0.2), float3(0.7, 0.4, 0.26554));
    EXPECT(float4(ImplicitVisibilityTerm(), KelemenVisibilityTerm(0.7), ModifiedKelemenVisibilityTerm(0.7, 0.4),
           SmithGGXVisibilityTerm(0.2, 0.3, 0.4)),
           float4(1, 2.0408, 1.8346, 10.639));
    EXPECT(CookTorranceVisibilityTerm(0.2, 0.3, 0.8, 0.9), 5.916);
    EXPECT(DecodeHDR_NoLinearSupportInSM2(T, half4(3, 2, 0, 1)), float3(1.944, 0.8505, 1.458));
}
ENDHLSL
    } }
}
