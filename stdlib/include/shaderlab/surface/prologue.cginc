// Stands before a surface shader's own code. The compiler configures these templates with macros,
// listed in compiler/surface/configuration.cpp. They use only names that Unity's headers have too.

#ifdef SHADERLAB_NO_PROBE_VOLUME
#undef UNITY_LIGHT_PROBE_PROXY_VOLUME
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 0
#endif

// The analysis must see which structs have this member, although it is compiled without instancing.
#if defined(SHADERLAB_ANALYSIS) && !defined(UNITY_VERTEX_INPUT_INSTANCE_ID)
#define UNITY_VERTEX_INPUT_INSTANCE_ID uint instanceID : SHADERLAB_INSTANCE;
#endif

#include "HLSLSupport.cginc"
#include "UnityCG.cginc"
#include "Lighting.cginc"
#ifdef SHADERLAB_PHYSICAL_MODEL
#include "UnityPBSLighting.cginc"
#endif
#if defined(UNITY_PASS_FORWARDBASE) || defined(UNITY_PASS_FORWARDADD)
#include "AutoLight.cginc"
#endif

// Members of Input that hold the rows of the matrix from tangent space to world space.
#define INTERNAL_DATA half3 internalSurfaceTtoW0; half3 internalSurfaceTtoW1; half3 internalSurfaceTtoW2;

// The world normal and the reflected view ray for the surface's Normal, whichever space that is in.
#ifdef SHADERLAB_WRITES_NORMAL
#define WorldNormalVector(given, normal) \
    mul(half3x3(given.internalSurfaceTtoW0, given.internalSurfaceTtoW1, given.internalSurfaceTtoW2), (half3)(normal))
#define WorldReflectionVector(given, normal) reflect(given.worldRefl, WorldNormalVector(given, normal))
#else
#define WorldNormalVector(given, normal) normal
#define WorldReflectionVector(given, normal) given.worldRefl
#endif
