// Terms that the built-in BRDFs do not use, but other people's do. Names are as in brdf_terms.cginc.

// The cosine between two unit vectors, or 0 if they point apart.
half DotClamped(half3 first, half3 second) {
#if SHADER_TARGET >= 30
    return max(dot(first, second), 0);
#else
    return saturate(dot(first, second));
#endif
}
half LambertTerm(half3 normal, half3 toLight) { return DotClamped(normal, toLight); }
half BlinnTerm(half3 normal, half3 halfway) { return DotClamped(normal, halfway); }

// Fresnel curves that weaken on rough surfaces.
half3 LazarovFresnelTerm(half3 f0, half gloss, half cosine) { return lerp(f0, 1, Pow5(1 - cosine) / (4 - 3 * gloss)); }
half3 SebLagardeFresnelTerm(half3 f0, half gloss, half cosine) { return FresnelLerp(f0, max(f0, gloss), cosine); }

// Other kinds of masking, over nl * nv.
half ImplicitVisibilityTerm() { return 1; }
half KelemenVisibilityTerm(half lh) { return 1 / (lh * lh); }
half ModifiedKelemenVisibilityTerm(half lh, half perceptual) {
    return KelemenVisibilityTerm(lerp(lh, 1, perceptual * perceptual * 0.797884561));
}
half SmithGGXVisibilityTerm(half nl, half nv, half perceptual) {
    return SmithVisibilityTerm(nl, nv, 0.5 * perceptual * perceptual);
}
half CookTorranceVisibilityTerm(half nl, half nv, half nh, half vh) {
    half share = 2 * nh / (vh + 1e-5);
    return min(min(share * nl, share * nv), 1) / (nl * nv + 1e-4);
}

// Blinn-Phong, scaled to reflect no more than it receives.
half RDFBlinnPhongNormalizedTerm(half nh, half exponent) { return 0.25 * NDFBlinnPhongNormalizedTerm(nh, exponent); }

// Earlier names of PerceptualRoughnessToSpecPower and DecodeHDR.
half RoughnessToSpecPower(half perceptual) { return PerceptualRoughnessToSpecPower(perceptual); }
half3 DecodeHDR_NoLinearSupportInSM2(half4 texel, half4 decode) { return DecodeHDR(texel, decode); }

// Constants that are squared in gamma projects, where the result they go into is rooted.
#ifdef UNITY_COLORSPACE_GAMMA
#define SHADERLAB_BEFORE_ROOT(number) ((number) * (number))
#else
#define SHADERLAB_BEFORE_ROOT(number) (number)
#endif
#define unity_LightGammaCorrectionConsts_8 SHADERLAB_BEFORE_ROOT(8)
#define unity_LightGammaCorrectionConsts_PIDiv4 SHADERLAB_BEFORE_ROOT(UNITY_PI / 4)
#define unity_LightGammaCorrectionConsts_HalfDivPI SHADERLAB_BEFORE_ROOT(UNITY_INV_TWO_PI)
#define unity_LightGammaCorrectionConsts_SqrtHalfPI SHADERLAB_BEFORE_ROOT(0.79788)
