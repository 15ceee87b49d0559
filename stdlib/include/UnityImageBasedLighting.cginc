// Reflections from a cube map whose mip levels are blurred by roughness.
#ifndef UNITY_IMAGE_BASED_LIGHTING_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityStandardBRDF.cginc"

// A look-up in a reflection probe. The roughness is perceptual.
struct Unity_GlossyEnvironmentData {
    half roughness;
    half3 reflUVW;
};

// The look-up for a surface seen from `toEye`. The last argument is not used.
Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(half smoothness, half3 toEye, half3 normal, half3 f0) {
    Unity_GlossyEnvironmentData lookup;
    lookup.reflUVW = reflect(-toEye, normal);
    lookup.roughness = 1 - smoothness;
    return lookup;
}

// Between perceptual roughness and a probe's mip level.
half perceptualRoughnessToMipmapLevel(half roughness) { return roughness * UNITY_SPECCUBE_LOD_STEPS; }
half mipmapLevelToPerceptualRoughness(half level) { return level / UNITY_SPECCUBE_LOD_STEPS; }

// The decoded colour of a probe along `direction`, blurred to suit a perceptual roughness.
half3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), half4 decode, half3 direction, half roughness) {
    half level = perceptualRoughnessToMipmapLevel(roughness * (1.7 - 0.7 * roughness));
    return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(probe, direction, level), decode);
}
half3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), half4 decode, Unity_GlossyEnvironmentData lookup) {
    return Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(probe), decode, lookup.reflUVW, lookup.roughness);
}

#endif
