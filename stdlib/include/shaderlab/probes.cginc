// Ambient light from spherical harmonics. Each function takes a unit world normal with w 1.

// The constant and linear bands, as linear light.
half3 SHEvalLinearL0L1(half4 normal) {
    return half3(dot(unity_SHAr, normal), dot(unity_SHAg, normal), dot(unity_SHAb, normal));
}

// The quadratic band, as linear light.
half3 SHEvalLinearL2(half4 normal) {
    half4 products = normal.xyzz * normal.yzzx;
    return half3(dot(unity_SHBr, products), dot(unity_SHBg, products), dot(unity_SHBb, products)) +
           unity_SHC.rgb * (normal.x * normal.x - normal.y * normal.y);
}

// All bands, the first two, and the last, in the project's colour space.
half3 ShadeSH9(half4 normal) { return SHADERLAB_FROM_LINEAR(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal)); }
half3 ShadeSH12Order(half4 normal) { return SHADERLAB_FROM_LINEAR(SHEvalLinearL0L1(normal)); }
half3 ShadeSH3Order(half4 normal) { return SHADERLAB_FROM_LINEAR(SHEvalLinearL2(normal)); }

#if UNITY_LIGHT_PROBE_PROXY_VOLUME
#include "shaderlab/probe_volume.cginc"

// SHEvalLinearL0L1 with coefficients from the object's grid of probes.
half3 SHEvalLinearL0L1_SampleProbeVolume(half4 normal, float3 position) {
    float3 cell = shaderlab_ProbeVolumeCell(position);
    return half3(dot(shaderlab_ProbeVolumeBlock(cell, 0), normal), dot(shaderlab_ProbeVolumeBlock(cell, 1), normal),
                 dot(shaderlab_ProbeVolumeBlock(cell, 2), normal));
}
#endif
