// The current light's colour, and the structs that lighting functions exchange.
#ifndef UNITY_LIGHTING_COMMON_INCLUDED
#define UNITY_LIGHTING_COMMON_INCLUDED

fixed4 _LightColor0;  // Colour times intensity.
fixed4 _SpecColor;    // The material's highlight colour.

// One direct light. `dir` points at it; `ndotl` is never filled in.
struct UnityLight {
    half3 color;
    half3 dir;
    half ndotl;
};

// Light from probes and light maps.
struct UnityIndirect {
    half3 diffuse;
    half3 specular;
};

// All the light that arrives at a fragment.
struct UnityGI {
    UnityLight light;
    UnityIndirect indirect;
};

// What a UnityGI is worked out from. The arrays describe the two nearest reflection probes.
struct UnityGIInput {
    UnityLight light;
    float3 worldPos;
    half3 worldViewDir;
    half atten;
    half3 ambient;
    float4 lightmapUV;  // Baked in xy, real-time in zw.
    float4 boxMin[2];
    float4 boxMax[2];
    float4 probePosition[2];
    float4 probeHDR[2];
};

#endif
