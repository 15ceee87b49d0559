// Lambert and BlinnPhong. A model X is the functions LightingX, LightingX_GI, and optionally
// LightingX_Deferred and LightingX_PrePass.

// What a surface function fills in for these models.
struct SurfaceOutput {
    fixed3 Albedo;
    fixed3 Normal;
    fixed3 Emission;
    half Specular;  // Sharpness of the highlight, from 0 to 1.
    fixed Gloss;    // Its strength.
    fixed Alpha;
};

// Tells custom models to add `gi.indirect`, which is zero in passes that have none.
#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT

// One light on a matte surface.
half4 UnityLambertLight(SurfaceOutput surface, UnityLight light) {
    return half4(surface.Albedo * light.color * max(dot(surface.Normal, light.dir), 0), surface.Alpha);
}

// One light on a shiny surface.
half4 UnityBlinnPhongLight(SurfaceOutput surface, half3 toEye, UnityLight light) {
    float alignment = max(dot(surface.Normal, normalize(light.dir + toEye)), 0);
    half3 highlight = light.color * _SpecColor.rgb * (surface.Gloss * pow(alignment, 128 * surface.Specular));
    return UnityLambertLight(surface, light) + half4(highlight, 0);
}

// Forward rendering.
half4 LightingLambert(SurfaceOutput surface, UnityGI gi) {
    return UnityLambertLight(surface, gi.light) + half4(surface.Albedo * gi.indirect.diffuse, 0);
}
half4 LightingBlinnPhong(SurfaceOutput surface, half3 toEye, UnityGI gi) {
    return UnityBlinnPhongLight(surface, toEye, gi.light) + half4(surface.Albedo * gi.indirect.diffuse, 0);
}

// Neither model reflects the environment.
void LightingLambert_GI(SurfaceOutput surface, UnityGIInput scene, inout UnityGI gi) {
    gi = UnityGI_Base(scene, 1, surface.Normal);
}
void LightingBlinnPhong_GI(SurfaceOutput surface, UnityGIInput scene, inout UnityGI gi) {
    LightingLambert_GI(surface, scene, gi);
}

// Deferred rendering: fill three targets, and return the light that needs no light pass.
half4 LightingLambert_Deferred(SurfaceOutput surface, UnityGI gi, out half4 target0, out half4 target1,
                               out half4 target2) {
    UnityStandardData data = {surface.Albedo, 1, half3(0, 0, 0), 0, surface.Normal};
    UnityStandardDataToGbuffer(data, target0, target1, target2);
    return half4(surface.Emission + surface.Albedo * gi.indirect.diffuse, 1);
}
half4 LightingBlinnPhong_Deferred(SurfaceOutput surface, half3 toEye, UnityGI gi, out half4 target0,
                                  out half4 target1, out half4 target2) {
    half4 emitted = LightingLambert_Deferred(surface, gi, target0, target1, target2);
    target1 = half4(_SpecColor.rgb * surface.Gloss * UNITY_INV_PI, surface.Specular);
    return emitted;
}

// The light pre-pass renderer: `light` is summed diffuse light, with the highlight in alpha.
half4 LightingLambert_PrePass(SurfaceOutput surface, half4 light) {
    return half4(light.rgb * surface.Albedo, surface.Alpha);
}
half4 LightingBlinnPhong_PrePass(SurfaceOutput surface, half4 light) {
    return half4(light.rgb * (surface.Albedo + _SpecColor.rgb * light.a * surface.Gloss), surface.Alpha);
}

// Declares `unity_DirBasis`, the three directions of the oldest directional light maps.
#define UNITY_DIRBASIS \
    const half3x3 unity_DirBasis = half3x3(0.81649658, 0, 0.57735027, -0.4082483, 0.70710678, 0.57735027, \
                                           -0.4082483, -0.70710678, 0.57735027);

// Unity 2022 bakes no such maps, so every direction gets the plain map's light.
half3 DirLightmapDiffuse(half3x3 basis, half4 texel, half4 shares, half3 normal, bool bumped, out half3 weights) {
    weights = 1;
    return DecodeLightmap(texel);
}
