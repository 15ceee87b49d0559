// From what artists paint to diffuse and specular colours. `absorbed` is one minus the reflectivity.

// A specular colour's reflectivity.
half SpecularStrength(half3 color) {
#if SHADER_TARGET >= 30
    return max(color.r, max(color.g, color.b));
#else
    return color.r;
#endif
}

// The diffuse colour that is left after specular reflection.
half3 EnergyConservationBetweenDiffuseAndSpecular(half3 albedo, half3 specular, out half absorbed) {
    absorbed = 1 - SpecularStrength(specular);
#if UNITY_CONSERVE_ENERGY && UNITY_CONSERVE_ENERGY_MONOCHROME
    albedo *= absorbed;
#elif UNITY_CONSERVE_ENERGY
    albedo *= 1 - specular;
#endif
    return albedo;
}

// The share of light that enters a partly metallic surface.
half OneMinusReflectivityFromMetallic(half metallic) { return (1 - metallic) * unity_ColorSpaceDielectricSpec.a; }

// The diffuse colour of a partly metallic surface, and its specular colour.
half3 DiffuseAndSpecularFromMetallic(half3 albedo, half metallic, out half3 specular, out half absorbed) {
    absorbed = OneMinusReflectivityFromMetallic(metallic);
    specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
    return absorbed * albedo;
}

// With _ALPHAPREMULTIPLY_ON, thins the diffuse colour but not reflections, which add to the coverage.
half3 PreMultiplyAlpha(half3 diffuse, half alpha, half absorbed, out half coverage) {
    coverage = alpha;
#ifdef _ALPHAPREMULTIPLY_ON
    diffuse *= alpha;
#if SHADER_TARGET >= 30
    coverage = lerp(1, alpha, absorbed);
#endif
#endif
    return diffuse;
}

// Fade in a factor by `strength`.
half LerpOneTo(half factor, half strength) { return lerp(1, factor, strength); }
half3 LerpWhiteTo(half3 factor, half strength) { return lerp(1, factor, strength); }
