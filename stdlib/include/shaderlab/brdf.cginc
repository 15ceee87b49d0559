// Three BRDFs with one signature, from best to cheapest. `absorbed` is one minus the reflectivity.
// Lights carry a factor of pi, so the diffuse terms are not divided by it.

// The reflectance of the environment at grazing angles.
half shaderlab_Grazing(half smoothness, half absorbed) { return saturate(smoothness + 1 - absorbed); }

// Burley's diffuse term with Torrance-Sparrow highlights.
half4 BRDF1_Unity_PBS(half3 diffuse, half3 specular, half absorbed, half smoothness, float3 normal, float3 toEye,
                      UnityLight direct, UnityIndirect indirect) {
    float3 halfway = Unity_SafeNormalize(direct.dir + toEye);
    float nv = abs(dot(normal, toEye));
    float nl = saturate(dot(normal, direct.dir));
    float nh = saturate(dot(normal, halfway));
    float lh = saturate(dot(direct.dir, halfway));
    float perceptual = 1 - smoothness;
#if UNITY_BRDF_GGX
    float roughness = max(perceptual * perceptual, 0.002);
    float highlight = UNITY_PI * SmithJointGGXVisibilityTerm(nl, nv, roughness) * GGXTerm(nh, roughness);
#else
    float roughness = perceptual * perceptual;
    float highlight = UNITY_PI * SmithBeckmannVisibilityTerm(nl, nv, roughness) *
                      NDFBlinnPhongNormalizedTerm(nh, PerceptualRoughnessToSpecPower(perceptual));
#endif
#ifdef UNITY_COLORSPACE_GAMMA
    highlight = sqrt(max(highlight, 1e-4));
    half mirrored = 1 - 0.28 * roughness * perceptual;
#else
    half mirrored = 1 / (1 + roughness * roughness);
#endif
    half3 color = diffuse * (indirect.diffuse + direct.color * nl * DisneyDiffuse(nv, nl, lh, perceptual));
#ifndef _SPECULARHIGHLIGHTS_OFF
    // A black specular colour asks for no highlight, even at grazing angles.
    if (any(specular)) color += max(highlight * nl, 0) * direct.color * FresnelTerm(specular, lh);
#endif
    color += mirrored * indirect.specular * FresnelLerp(specular, shaderlab_Grazing(smoothness, absorbed), nv);
    return half4(color, 1);
}

// Lambert's diffuse term, with masking and Fresnel folded into one fit.
half4 BRDF2_Unity_PBS(half3 diffuse, half3 specular, half absorbed, half smoothness, float3 normal, float3 toEye,
                      UnityLight direct, UnityIndirect indirect) {
    float3 halfway = Unity_SafeNormalize(direct.dir + toEye);
    float nh = saturate(dot(normal, halfway));
    float lh = saturate(dot(direct.dir, halfway));
    float perceptual = 1 - smoothness;
    float roughness = perceptual * perceptual;
#if defined(_SPECULARHIGHLIGHTS_OFF)
    float highlight = 0;
#elif UNITY_BRDF_GGX
    float spread = nh * nh * (roughness * roughness - 1) + 1.00001;
#ifdef UNITY_COLORSPACE_GAMMA
    float highlight = roughness / (spread * max(lh, 0.32) * (roughness + 1.5));
#else
    float highlight = roughness * roughness / (spread * spread * max(lh * lh, 0.1) * (4 * roughness + 2));
#endif
#else
    float exponent = PerceptualRoughnessToSpecPower(perceptual);
    float highlight = pow(nh, exponent) * (exponent + 1) / (8 * lh * (lh * lh * smoothness + roughness) + 1e-4);
    if (IsGammaSpace()) highlight = sqrt(max(highlight, 1e-4));
#endif
    half mirrored = 1 - roughness * perceptual * (IsGammaSpace() ? 0.28 : 0.6 - 0.08 * perceptual);
    half3 fresnel = FresnelLerpFast(specular, shaderlab_Grazing(smoothness, absorbed), saturate(dot(normal, toEye)));
    half3 color = (diffuse + highlight * specular) * direct.color * saturate(dot(normal, direct.dir));
    return half4(color + indirect.diffuse * diffuse + mirrored * indirect.specular * fresnel, 1);
}

// A sixteenth of the highlight, by the fourth power of a cosine and by perceptual roughness.
sampler2D unity_NHxRoughness;

// The reflectance of BRDF3 for direct light.
half3 BRDF3_Direct(half3 diffuse, half3 specular, half alignment, half smoothness) {
#ifdef _SPECULARHIGHLIGHTS_OFF
    return diffuse;
#else
    return diffuse + specular * 16 * tex2D(unity_NHxRoughness, half2(alignment, 1 - smoothness)).r;
#endif
}

// What BRDF3 makes of indirect light.
half3 BRDF3_Indirect(half3 diffuse, half3 specular, UnityIndirect indirect, half grazing, half fresnel) {
    return diffuse * indirect.diffuse + lerp(specular, grazing, fresnel) * indirect.specular;
}

// Lambert's diffuse term, with highlights from a table.
half4 BRDF3_Unity_PBS(half3 diffuse, half3 specular, half absorbed, half smoothness, float3 normal, float3 toEye,
                      UnityLight direct, UnityIndirect indirect) {
    half alignment = Pow4(dot(reflect(toEye, normal), direct.dir));
    half fresnel = Pow4(1 - saturate(dot(normal, toEye)));
    half3 arriving = direct.color * saturate(dot(normal, direct.dir));
    return half4(arriving * BRDF3_Direct(diffuse, specular, alignment, smoothness) +
                     BRDF3_Indirect(diffuse, specular, indirect, shaderlab_Grazing(smoothness, absorbed), fresnel),
                 1);
}
