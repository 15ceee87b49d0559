// The texture of a probe grid is four blocks side by side: red, green, blue and baked shadows.
#ifndef SHADERLAB_PROBE_VOLUME_INCLUDED
#define SHADERLAB_PROBE_VOLUME_INCLUDED

// A world position's coordinates in the first block, kept half a texel from its neighbours.
float3 shaderlab_ProbeVolumeCell(float3 position) {
    if (unity_ProbeVolumeParams.y == 1) position = mul(unity_ProbeVolumeWorldToObject, float4(position, 1)).xyz;
    float3 cell = (position - unity_ProbeVolumeMin) * unity_ProbeVolumeSizeInv;
    float margin = 0.5 * unity_ProbeVolumeParams.z;
    return float3(clamp(0.25 * cell.x, margin, 0.25 - margin), cell.yz);
}

half4 shaderlab_ProbeVolumeBlock(float3 cell, float block) {
    return UNITY_SAMPLE_TEX3D(unity_ProbeVolumeSH, cell + float3(0.25 * block, 0, 0));
}

#endif
