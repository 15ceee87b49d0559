// Building blocks of physically based materials.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

#include "shaderlab/reflectance.cginc"
#include "shaderlab/surface_detail.cginc"
#include "shaderlab/ambient.cginc"

#endif
