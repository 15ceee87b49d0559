// URP's ShadowCaster pass, which is the depth pass as the light sees it.
#pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW

float3 _LightDirection;  // To a directional light.
float3 _LightPosition;   // Of any other.

float4 SG_PlaceInShadowMap(float3 place, float3 normal) {
#ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
    float3 toLight = normalize(_LightPosition - place);
#else
    float3 toLight = _LightDirection;
#endif
    float4 projected = TransformWorldToHClip(ApplyShadowBias(place, normal, toLight));
    // A directional light flattens onto its near plane what lies in front of it.
    float near = UNITY_NEAR_CLIP_VALUE * projected.w;
    if (UNITY_MATRIX_P._44 == 1 && COMPARE_DEVICE_DEPTH_CLOSER(projected.z, near)) projected.z = near;
    return projected;
}
#define SG_PLACE(mesh, carried) SG_PlaceInShadowMap(carried.positionWS, carried.normalWS)

#include_with_pragmas "shaderlab/graph/passes/urp_depth.hlsl"
