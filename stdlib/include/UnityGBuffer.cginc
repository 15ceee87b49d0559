// The layout of the deferred renderer's first three targets.
#ifndef UNITY_GBUFFER_INCLUDED
#define UNITY_GBUFFER_INCLUDED

// What the targets hold for one pixel.
struct UnityStandardData {
    half3 diffuseColor;
    half occlusion;
    half3 specularColor;
    half smoothness;
    float3 normalWorld;
};

// Packs a pixel.
void UnityStandardDataToGbuffer(UnityStandardData data, out half4 diffuse, out half4 specular, out half4 normal) {
    diffuse = half4(data.diffuseColor, data.occlusion);
    specular = half4(data.specularColor, data.smoothness);
    normal = half4(data.normalWorld * 0.5 + 0.5, 1);
}

// Unpacks a pixel.
UnityStandardData UnityStandardDataFromGbuffer(half4 diffuse, half4 specular, half4 normal) {
    UnityStandardData data = {diffuse, specular, normalize(normal.xyz * 2 - 1)};
    return data;
}

// Scales a pixel so that layers can be summed. Occlusion keeps its value.
void UnityStandardDataApplyWeightToGbuffer(inout half4 diffuse, inout half4 specular, inout half4 normal, half weight) {
    diffuse.rgb *= weight;
    specular *= weight;
    normal.xyz *= weight;
}

#endif
