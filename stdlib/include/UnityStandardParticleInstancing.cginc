// Mesh particles drawn as instances: `#pragma instancing_options procedural:vertInstancingSetup`.
#ifndef UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED
#define UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED

#ifdef UNITY_PROCEDURAL_INSTANCING_ENABLED
#define UNITY_PARTICLE_INSTANCING_ENABLED

// One particle, unless UNITY_PARTICLE_INSTANCE_DATA names another struct.
struct DefaultParticleInstanceData {
    float3x4 transform;
    uint color;
    float animFrame;
};
#ifndef UNITY_PARTICLE_INSTANCE_DATA
#define UNITY_PARTICLE_INSTANCE_DATA DefaultParticleInstanceData
#endif

float unity_ParticleUseMeshColors;  // 0 to ignore the mesh's own colours.
float4 unity_ParticleUVShiftData;   // Whether there is a flip book, its columns, and the size of a frame.
StructuredBuffer<UNITY_PARTICLE_INSTANCE_DATA> unity_ParticleInstanceData;

// The current particle's matrix and its inverse.
void vertInstancingMatrices(out float4x4 toWorld, out float4x4 toObject) {
    float3x4 pose = unity_ParticleInstanceData[unity_InstanceID].transform;
    float4x3 axes = transpose(pose);
    float3x3 back = float3x3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    back /= dot(back[0], axes[0]);
    float3 shift = -mul(back, axes[3]);
    toWorld = float4x4(pose[0], pose[1], pose[2], 0, 0, 0, 1);
    toObject = float4x4(back[0], shift.x, back[1], shift.y, back[2], shift.z, 0, 0, 0, 1);
}

float2 shaderlab_FlipBookUV(float2 uv, float frame) {
    float row = floor(frame / unity_ParticleUVShiftData.y);
    float column = floor(frame - row * unity_ParticleUVShiftData.y);
    return (uv + float2(column, -1 - row)) * unity_ParticleUVShiftData.zw + float2(0, 1);
}
#endif

// Makes the particle's matrices the object's.
void vertInstancingSetup() {
#ifdef UNITY_PARTICLE_INSTANCING_ENABLED
    vertInstancingMatrices(unity_ObjectToWorld, unity_WorldToObject);
#endif
}

// Tints a vertex colour by the particle's.
void vertInstancingColor(inout fixed4 color) {
#if defined(UNITY_PARTICLE_INSTANCING_ENABLED) && !defined(UNITY_PARTICLE_INSTANCE_DATA_NO_COLOR)
    uint4 bytes = (unity_ParticleInstanceData[unity_InstanceID].color >> uint4(0, 8, 16, 24)) & 255;
    color = lerp(1, color, unity_ParticleUseMeshColors) * bytes / 255;
#endif
}

// Coordinates in the particle's frame of the flip book, and in the next with its weight. Zero without instancing.
void vertInstancingUVs(float2 uv, out float2 current, out float3 next) {
    current = 0;
    next = 0;
#ifdef UNITY_PARTICLE_INSTANCING_ENABLED
#ifdef UNITY_PARTICLE_INSTANCE_DATA_NO_ANIM_FRAME
    float frame = 0;
#else
    float frame = unity_ParticleInstanceData[unity_InstanceID].animFrame;
#endif
    bool flips = unity_ParticleUVShiftData.x != 0;
    current = flips ? shaderlab_FlipBookUV(uv, floor(frame)) : uv;
    next.xy = current;
#ifdef _FLIPBOOK_BLENDING
    if (flips) next = float3(shaderlab_FlipBookUV(uv, floor(frame) + 1), frac(frame));
#endif
#endif
}
void vertInstancingUVs(float2 uv, out float2 current) {
    float3 next;
    vertInstancingUVs(uv, current, next);
}

#endif
