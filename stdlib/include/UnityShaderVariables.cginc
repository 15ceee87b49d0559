// The uniforms that the engine sets. Precedes every CGPROGRAM.
#ifndef UNITY_SHADER_VARIABLES_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

#include "HLSLSupport.cginc"
#include "shaderlab/camera_uniforms.cginc"
#include "shaderlab/light_uniforms.cginc"

#endif
