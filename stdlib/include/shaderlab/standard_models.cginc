// Standard and StandardSpecular. Both reduce their surface to a UnityStandardData and shade that.

// The BRDF in use, unless the shader has named its own.
#ifndef UNITY_BRDF_PBS
#if defined(UNITY_PBS_USE_BRDF3) || SHADER_TARGET < 30
#define UNITY_BRDF_PBS BRDF3_Unity_PBS
#elif defined(UNITY_PBS_USE_BRDF2)
#define UNITY_BRDF_PBS BRDF2_Unity_PBS
#else
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif
#endif

// The share of a second light that a light map holds, which is none.
half3 BRDF_Unity_Indirect(half3 diffuse, half3 specular, half absorbed, half smoothness, half3 normal, half3 toEye,
                          half occlusion, UnityGI gi) {
    return 0;
}
#ifndef UNITY_BRDF_GI
#define UNITY_BRDF_GI BRDF_Unity_Indirect
#endif

// Declares `g`, the reflection look-up of any surface with Smoothness and Normal.
#define UNITY_GLOSSY_ENV_FROM_SURFACE(unused, surface, scene) \
    Unity_GlossyEnvironmentData g = \
        UnityGlossyEnvironmentSetup(surface.Smoothness, scene.worldViewDir, surface.Normal, 0);

// Stores in `gi` the light on any surface with Occlusion, Smoothness and Normal.
#define UNITY_GI(gi, surface, scene) \
    gi = UnityGlobalIllumination(scene, surface.Occlusion, surface.Smoothness, surface.Normal);

// What a surface function fills in for Standard.
struct SurfaceOutputStandard {
    fixed3 Albedo;
    float3 Normal;
    half3 Emission;
    half Metallic;
    half Smoothness;
    half Occlusion;
    fixed Alpha;
};

// What it fills in for StandardSpecular.
struct SurfaceOutputStandardSpecular {
    fixed3 Albedo;
    fixed3 Specular;
    float3 Normal;
    half3 Emission;
    half Smoothness;
    half Occlusion;
    fixed Alpha;
};

UnityStandardData shaderlab_Reflectance(SurfaceOutputStandard surface, out half absorbed) {
    half3 specular;
    half3 diffuse = DiffuseAndSpecularFromMetallic(surface.Albedo, surface.Metallic, specular, absorbed);
    UnityStandardData data = {diffuse, surface.Occlusion, specular, surface.Smoothness, surface.Normal};
    return data;
}

UnityStandardData shaderlab_Reflectance(SurfaceOutputStandardSpecular surface, out half absorbed) {
    half3 diffuse = EnergyConservationBetweenDiffuseAndSpecular(surface.Albedo, surface.Specular, absorbed);
    UnityStandardData data = {diffuse, surface.Occlusion, surface.Specular, surface.Smoothness, surface.Normal};
    return data;
}

half3 shaderlab_Shade(UnityStandardData data, half absorbed, float3 toEye, UnityGI gi) {
    return UNITY_BRDF_PBS(data.diffuseColor, data.specularColor, absorbed, data.smoothness, data.normalWorld, toEye,
                          gi.light, gi.indirect).rgb;
}

half4 shaderlab_ShadeForward(UnityStandardData data, half absorbed, half alpha, float3 toEye, UnityGI gi) {
    half coverage;
    data.diffuseColor = PreMultiplyAlpha(data.diffuseColor, alpha, absorbed, coverage);
    data.normalWorld = normalize(data.normalWorld);
    return half4(shaderlab_Shade(data, absorbed, toEye, gi), coverage);
}

// Forward rendering.
half4 LightingStandard(SurfaceOutputStandard surface, float3 toEye, UnityGI gi) {
    half absorbed;
    UnityStandardData data = shaderlab_Reflectance(surface, absorbed);
    return shaderlab_ShadeForward(data, absorbed, surface.Alpha, toEye, gi);
}
half4 LightingStandardSpecular(SurfaceOutputStandardSpecular surface, float3 toEye, UnityGI gi) {
    half absorbed;
    UnityStandardData data = shaderlab_Reflectance(surface, absorbed);
    return shaderlab_ShadeForward(data, absorbed, surface.Alpha, toEye, gi);
}

// Gather the light, with reflections.
void LightingStandard_GI(SurfaceOutputStandard surface, UnityGIInput scene, inout UnityGI gi) {
    UNITY_GI(gi, surface, scene)
}
void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular surface, UnityGIInput scene, inout UnityGI gi) {
    UNITY_GI(gi, surface, scene)
}

// Deferred rendering: fill three targets, and return the light that needs no light pass.
half4 LightingStandard_Deferred(SurfaceOutputStandard surface, float3 toEye, UnityGI gi, out half4 target0,
                                out half4 target1, out half4 target2) {
    half absorbed;
    UnityStandardData data = shaderlab_Reflectance(surface, absorbed);
    UnityStandardDataToGbuffer(data, target0, target1, target2);
    return half4(surface.Emission + shaderlab_Shade(data, absorbed, toEye, gi), 1);
}
half4 LightingStandardSpecular_Deferred(SurfaceOutputStandardSpecular surface, float3 toEye, UnityGI gi,
                                        out half4 target0, out half4 target1, out half4 target2) {
    half absorbed;
    UnityStandardData data = shaderlab_Reflectance(surface, absorbed);
    UnityStandardDataToGbuffer(data, target0, target1, target2);
    return half4(surface.Emission + shaderlab_Shade(data, absorbed, toEye, gi), 1);
}
