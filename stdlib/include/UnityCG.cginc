// The everyday helpers of vertex and fragment programs.
#ifndef UNITY_CG_INCLUDED
#define UNITY_CG_INCLUDED

// For `#if`: whether this variant takes ambient light from spherical harmonics.
#define UNITY_SHOULD_SAMPLE_SH \
    (defined(LIGHTPROBE_SH) && !(defined(UNITY_PASS_FORWARDADD) || defined(UNITY_PASS_PREPASSBASE) || \
                                 defined(UNITY_PASS_SHADOWCASTER) || defined(UNITY_PASS_META)))

#include "UnityShaderVariables.cginc"
#include "UnityShaderUtilities.cginc"
#include "UnityInstancing.cginc"

#include "shaderlab/constants.cginc"
#include "shaderlab/color.cginc"
#include "shaderlab/transforms.cginc"
#include "shaderlab/vertex_formats.cginc"
#include "shaderlab/screen.cginc"
#include "shaderlab/packing.cginc"
#include "shaderlab/normal_maps.cginc"
#include "shaderlab/vertex_lights.cginc"
#include "shaderlab/probes.cginc"
#include "shaderlab/lightmaps.cginc"
#include "shaderlab/shadow_caster.cginc"
#include "shaderlab/fog.cginc"
#include "shaderlab/crossfade.cginc"
#ifdef SHADOW_COLLECTOR_PASS
#include "shaderlab/shadow_collector.cginc"
#endif

#endif
