// Tessellation factors of a triangle: the edges opposite its three corners in xyz, the inside in w.
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

float4 shaderlab_WithInsideFactor(float3 edges) { return float4(edges, dot(edges, 1) / 3); }
float3 shaderlab_CornerInWorld(float4 vertex) { return mul(unity_ObjectToWorld, vertex).xyz; }

// A vertex's factor, falling from `most` at distance `nearest` to almost nothing at `farthest`.
float UnityCalcDistanceTessFactor(float4 vertex, float nearest, float farthest, float most) {
    float reach = distance(shaderlab_CornerInWorld(vertex), _WorldSpaceCameraPos);
    return most * clamp((farthest - reach) / (farthest - nearest), 0.01, 1);
}

// A triangle's factors from those of its corners.
float4 UnityCalcTriEdgeTessFactors(float3 corners) {
    return shaderlab_WithInsideFactor(0.5 * (corners.yzx + corners.zxy));
}

// The factor that cuts a world-space edge into pieces about `pixels` long.
float UnityCalcEdgeTessFactor(float3 from, float3 to, float pixels) {
    float reach = distance(0.5 * (from + to), _WorldSpaceCameraPos);
    return max(distance(from, to) * _ScreenParams.y / (pixels * reach), 1);
}

// Signed distance from a plane.
float UnityDistanceFromPlane(float3 position, float4 plane) { return dot(plane.xyz, position) + plane.w; }

// Whether a world-space triangle lies more than `margin` beyond one side of the view.
bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin) {
    bool outside = false;
    for (int side = 0; side < 4; side++) {
        float4 plane = unity_CameraWorldClipPlanes[side];
        outside = outside || all(mul(float3x3(a, b, c), plane.xyz) + plane.w <= -margin);
    }
    return outside;
}

// Factors by distance from the eye, for object-space corners.
float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float nearest, float farthest, float most) {
    return UnityCalcTriEdgeTessFactors(float3(UnityCalcDistanceTessFactor(a, nearest, farthest, most),
                                              UnityCalcDistanceTessFactor(b, nearest, farthest, most),
                                              UnityCalcDistanceTessFactor(c, nearest, farthest, most)));
}

// Factors by the edges' length on screen.
float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
    float3 p = shaderlab_CornerInWorld(a), q = shaderlab_CornerInWorld(b), r = shaderlab_CornerInWorld(c);
    return shaderlab_WithInsideFactor(float3(UnityCalcEdgeTessFactor(q, r, pixels),
                                             UnityCalcEdgeTessFactor(r, p, pixels),
                                             UnityCalcEdgeTessFactor(p, q, pixels)));
}

// The same, but 0 for a triangle that is out of view even when displaced by `margin`.
float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels, float margin) {
    float3 p = shaderlab_CornerInWorld(a), q = shaderlab_CornerInWorld(b), r = shaderlab_CornerInWorld(c);
    return UnityWorldViewFrustumCull(p, q, r, margin) ? 0 : UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif
