// Microfacet terms, and the three physically based BRDFs made of them.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityLightingCommon.cginc"

#include "shaderlab/brdf_terms.cginc"
#include "shaderlab/brdf_older_terms.cginc"
#include "shaderlab/brdf.cginc"

#endif
