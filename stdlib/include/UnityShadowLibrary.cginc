// Shadow maps of spot and point lights, their filters, and the mix with baked shadows.
#ifndef UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED
#define UNITY_BUILTIN_SHADOW_LIBRARY_INCLUDED

// The types of shadow and light coordinates.
#define unityShadowCoord4x4 float4x4
#define unityShadowCoord4 float4
#define unityShadowCoord3 float3
#define unityShadowCoord2 float2
#define unityShadowCoord float

#include "shaderlab/shadow_maps.cginc"
#include "shaderlab/shadow_mixing.cginc"

#endif
