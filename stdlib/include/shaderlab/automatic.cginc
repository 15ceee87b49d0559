// What every CGPROGRAM has without asking.

#include "shaderlab/upgrade.cginc"
#include "HLSLSupport.cginc"
#include "UnityShaderVariables.cginc"
#include "UnityShaderUtilities.cginc"
