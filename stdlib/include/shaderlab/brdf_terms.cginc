// The terms of microfacet BRDFs. In names such as `nl`, each letter is a unit vector (normal, light,
// view, half-way) and the pair is their cosine. Roughness is the square of perceptual roughness.

// Between the three measures of polish.
float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
half RoughnessToPerceptualRoughness(half roughness) { return sqrt(roughness); }
half SmoothnessToRoughness(half smoothness) { return PerceptualRoughnessToRoughness(1 - smoothness); }

// Fourth and fifth powers, of either sign.
#define SHADERLAB_POWERS(Type) \
    Type Pow4(Type base) { return (base * base) * (base * base); } \
    Type Pow5(Type base) { return Pow4(base) * base; }
SHADERLAB_POWERS(half)
SHADERLAB_POWERS(half2)
SHADERLAB_POWERS(half3)
SHADERLAB_POWERS(half4)

// A unit vector, or a short one where the input is nearly zero.
float3 Unity_SafeNormalize(float3 direction) { return direction * rsqrt(max(dot(direction, direction), 0.001)); }

// Schlick's Fresnel curve from `f0` head on to `f90`, or to white, at grazing angles.
half3 FresnelLerp(half3 f0, half3 f90, half cosine) { return lerp(f0, f90, Pow5(1 - cosine)); }
half3 FresnelTerm(half3 f0, half cosine) { return lerp(f0, 1, Pow5(1 - cosine)); }

// The same with a fourth power.
half3 FresnelLerpFast(half3 f0, half3 f90, half cosine) { return lerp(f0, f90, Pow4(1 - cosine)); }

// Burley's diffuse term, times pi.
half DisneyDiffuse(half nv, half nl, half lh, half perceptual) {
    half grazing = 0.5 + 2 * perceptual * lh * lh;
    return lerp(1, grazing, Pow5(1 - nl)) * lerp(1, grazing, Pow5(1 - nv));
}

// Smith's masking in Schlick's form, over nl * nv.
half SmithVisibilityTerm(half nl, half nv, half k) { return 1 / (lerp(nl, 1, k) * lerp(nv, 1, k) + 1e-5); }

// That masking fitted to Beckmann's distribution, over 4 * nl * nv.
half SmithBeckmannVisibilityTerm(half nl, half nv, half roughness) {
    return 0.25 * SmithVisibilityTerm(nl, nv, roughness * 0.797884561);
}

// Height-correlated masking for GGX with its square roots approximated, over 4 * nl * nv.
float SmithJointGGXVisibilityTerm(float nl, float nv, float roughness) {
    return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness) + 1e-5);
}

// The GGX distribution of normals.
float GGXTerm(float nh, float roughness) {
    float squared = roughness * roughness;
    float spread = 1 + nh * (nh * squared - nh);
    return UNITY_INV_PI * squared / (spread * spread + 1e-7);
}

// The Blinn-Phong exponent with a highlight of the same size.
half PerceptualRoughnessToSpecPower(half perceptual) { return max(2 / max(Pow4(perceptual), 1e-4) - 2, 1e-4); }

// Blinn-Phong as a distribution of normals.
half NDFBlinnPhongNormalizedTerm(half nh, half exponent) {
    return pow(nh, exponent) * (exponent + 2) * UNITY_INV_TWO_PI;
}
