// The one transform that needs no include. Precedes every CGPROGRAM.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

// Object space to clip space. The w of a four-part position is taken to be 1.
float4 UnityObjectToClipPos(float3 position) {
    return mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, float4(position, 1)));
}
float4 UnityObjectToClipPos(float4 position) { return UnityObjectToClipPos(position.xyz); }

#endif
