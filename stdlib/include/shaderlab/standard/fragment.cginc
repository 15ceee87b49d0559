// From the Standard shader's interpolators to a surface and its lights.

// Directions are normalised in one stage only: per vertex on low targets, else per pixel.
#if UNITY_STANDARD_SIMPLE || SHADER_TARGET < 30
half3 NormalizePerVertexNormal(float3 direction) { return normalize(direction); }
float3 NormalizePerPixelNormal(float3 direction) { return direction; }
#else
half3 NormalizePerVertexNormal(float3 direction) { return direction; }
float3 NormalizePerPixelNormal(float3 direction) { return normalize(direction); }
#endif

// The light of a ForwardBase pass.
UnityLight MainLight() {
    UnityLight light = {_LightColor0.rgb, _WorldSpaceLightPos0.xyz, 0};
    return light;
}

// The light of a ForwardAdd pass, attenuated.
UnityLight AdditiveLight(half3 toLight, half share) {
#ifndef USING_DIRECTIONAL_LIGHT
    toLight = NormalizePerPixelNormal(toLight);
#endif
    UnityLight light = {_LightColor0.rgb * share, toLight, 0};
    return light;
}

// No direct light, and no indirect light.
UnityLight DummyLight() {
    UnityLight light;
    ResetUnityLight(light);
    return light;
}
UnityIndirect ZeroIndirect() { return (UnityIndirect)0; }

// The normal of an interpolated frame of tangent, binormal and normal.
half3 WorldNormal(half4 frame[3]) { return normalize(frame[2].xyz); }

// The frame as rows.
half3x3 ExtractTangentToWorldPerPixel(half4 frame[3]) {
#if !defined(_TANGENT_TO_WORLD)
    return 0;
#elif UNITY_TANGENT_ORTHONORMALIZE
    half3 normal = NormalizePerPixelNormal(frame[2].xyz);
    half3 tangent = normalize(frame[0].xyz - dot(frame[0].xyz, normal) * normal);
    half3 binormal = cross(normal, tangent);
    return half3x3(tangent, sign(dot(binormal, frame[1].xyz)) * binormal, normal);
#else
    return half3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz);
#endif
}

// The world normal, with the normal map applied.
float3 PerPixelWorldNormal(float4 uv, float4 frame[3]) {
#ifdef _NORMALMAP
    return NormalizePerPixelNormal(mul(NormalInTangentSpace(uv), ExtractTangentToWorldPerPixel(frame)));
#else
    return WorldNormal(frame);
#endif
}

// A surface that is ready for a BRDF. `eyeVec` points away from the eye.
struct FragmentCommonData {
    half3 diffColor, specColor;
    half oneMinusReflectivity, smoothness;
    float3 normalWorld;
    float3 eyeVec;
    half alpha;
    float3 posWorld;
};

FragmentCommonData shaderlab_MetallicSurface(float4 uv, half2 metalAndSmoothness) {
    FragmentCommonData surface = (FragmentCommonData)0;
    surface.smoothness = metalAndSmoothness.y;
    surface.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uv), metalAndSmoothness.x, surface.specColor,
                                                       surface.oneMinusReflectivity);
    return surface;
}

// A surface's colours and smoothness, by each of three workflows. UNITY_SETUP_BRDF_INPUT names the one in use.
FragmentCommonData MetallicSetup(float4 uv) { return shaderlab_MetallicSurface(uv, MetallicGloss(uv.xy)); }
FragmentCommonData RoughnessSetup(float4 uv) { return shaderlab_MetallicSurface(uv, MetallicRough(uv.xy)); }
FragmentCommonData SpecularSetup(float4 uv) {
    half4 specular = SpecularGloss(uv.xy);
    FragmentCommonData surface = (FragmentCommonData)0;
    surface.smoothness = specular.a;
    surface.specColor = specular.rgb;
    surface.diffColor =
        EnergyConservationBetweenDiffuseAndSpecular(Albedo(uv), specular.rgb, surface.oneMinusReflectivity);
    return surface;
}
#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

// The whole surface. Shifts `uv` by parallax, and discards what fails the alpha test.
FragmentCommonData FragmentSetup(inout float4 uv, float3 fromEye, half3 tangentToEye, float4 frame[3],
                                 float3 position) {
    uv = Parallax(uv, tangentToEye);
    half opacity = Alpha(uv.xy);
#ifdef _ALPHATEST_ON
    clip(opacity - _Cutoff);
#endif
    FragmentCommonData surface = UNITY_SETUP_BRDF_INPUT(uv);
    surface.diffColor = PreMultiplyAlpha(surface.diffColor, opacity, surface.oneMinusReflectivity, surface.alpha);
    surface.posWorld = position;
    surface.eyeVec = NormalizePerPixelNormal(fromEye);
    surface.normalWorld = PerPixelWorldNormal(uv, frame);
    return surface;
}

// Vectors that travel in the frame's w, or beside it.
#define SHADERLAB_PACKED(frame) half3(frame[0].w, frame[1].w, frame[2].w)
#define IN_LIGHTDIR_FWDADD(fragment) SHADERLAB_PACKED(fragment.tangentToWorldAndLightDir)
#define IN_WORLDPOS_FWDADD(fragment) fragment.posWorld
#ifdef _PARALLAXMAP
#define IN_WORLDPOS(fragment) fragment.posWorld
#define IN_VIEWDIR4PARALLAX(fragment) NormalizePerPixelNormal(SHADERLAB_PACKED(fragment.tangentToWorldAndPackedData))
#define IN_VIEWDIR4PARALLAX_FWDADD(fragment) NormalizePerPixelNormal(fragment.viewDirForParallax.xyz)
#else
#define IN_WORLDPOS(fragment) SHADERLAB_PACKED(fragment.tangentToWorldAndPackedData)
#define IN_VIEWDIR4PARALLAX(fragment) half3(0, 0, 0)
#define IN_VIEWDIR4PARALLAX_FWDADD(fragment) half3(0, 0, 0)
#endif

// Declare the surface `name` from the fragment program's input, which must be called `i`.
#define SHADERLAB_SURFACE(name, toEye, frame, position) \
    FragmentCommonData name = FragmentSetup(i.tex, i.eyeVec.xyz, toEye, i.frame, position);
#define FRAGMENT_SETUP(name) \
    SHADERLAB_SURFACE(name, IN_VIEWDIR4PARALLAX(i), tangentToWorldAndPackedData, IN_WORLDPOS(i))
#define FRAGMENT_SETUP_FWDADD(name) \
    SHADERLAB_SURFACE(name, IN_VIEWDIR4PARALLAX_FWDADD(i), tangentToWorldAndLightDir, i.posWorld)

#include "shaderlab/gi_input.cginc"

// The light on a surface. `indirect` is what VertexGIForward gave.
UnityGI FragmentGI(float3 position, half occlusion, half4 indirect, half share, half smoothness, half3 normal,
                   half3 fromEye, UnityLight light, bool reflects) {
    UnityGIInput scene = shaderlab_GIInput(light, position, -fromEye, share);
#if defined(LIGHTMAP_ON) || defined(DYNAMICLIGHTMAP_ON)
    scene.lightmapUV = indirect;
#else
    scene.ambient = indirect.rgb;
#endif
    return UnityGlobalIllumination(scene, occlusion, smoothness, normal, reflects);
}
UnityGI FragmentGI(float3 position, half occlusion, half4 indirect, half share, half smoothness, half3 normal,
                   half3 fromEye, UnityLight light) {
    return FragmentGI(position, occlusion, indirect, share, smoothness, normal, fromEye, light, true);
}
UnityGI FragmentGI(FragmentCommonData surface, half occlusion, half4 indirect, half share, UnityLight light,
                   bool reflects) {
    return FragmentGI(surface.posWorld, occlusion, indirect, share, surface.smoothness, surface.normalWorld,
                      surface.eyeVec, light, reflects);
}
UnityGI FragmentGI(FragmentCommonData surface, half occlusion, half4 indirect, half share, UnityLight light) {
    return FragmentGI(surface, occlusion, indirect, share, light, true);
}

half4 shaderlab_ShadeSurface(FragmentCommonData surface, UnityLight direct, UnityIndirect indirect) {
    return UNITY_BRDF_PBS(surface.diffColor, surface.specColor, surface.oneMinusReflectivity, surface.smoothness,
                          surface.normalWorld, -surface.eyeVec, direct, indirect);
}

// Gives a colour the alpha that the blend mode wants.
half4 OutputForward(half4 color, half coverage) {
#if defined(_ALPHAPREMULTIPLY_ON) || defined(_ALPHABLEND_ON)
    return half4(color.rgb, coverage);
#else
    return half4(color.rgb, 1);
#endif
}
