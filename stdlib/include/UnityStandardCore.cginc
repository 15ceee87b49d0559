// The Standard shader's forward and deferred programs, and their parts.
#ifndef UNITY_STANDARD_CORE_INCLUDED
#define UNITY_STANDARD_CORE_INCLUDED

#include "UnityStandardInput.cginc"
#include "AutoLight.cginc"

#include "shaderlab/standard/fragment.cginc"
#include "shaderlab/standard/vertex.cginc"
#include "shaderlab/standard/forward.cginc"
#include "shaderlab/standard/deferred.cginc"

#endif
