// The Lambert and BlinnPhong lighting models.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityLightingCommon.cginc"
#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#if !defined(USING_DIRECTIONAL_LIGHT) && (defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE))
#define USING_DIRECTIONAL_LIGHT
#endif

// What the patch function of a triangle hull program returns.
struct UnityTessellationFactors {
    float edge[3] : SV_TessFactor;
    float inside : SV_InsideTessFactor;
};

#include "shaderlab/classic_models.cginc"

#endif
