// The Fog command. The pass names a curve or takes the scene's, and may give that curve's numbers.

#if defined(SHADERLAB_FOG_GLOBAL) && defined(FOG_LINEAR)
#define SHADERLAB_FOG_LINEAR
#elif defined(SHADERLAB_FOG_GLOBAL) && defined(FOG_EXP)
#define SHADERLAB_FOG_EXP
#elif defined(SHADERLAB_FOG_GLOBAL) && defined(FOG_EXP2)
#define SHADERLAB_FOG_EXP2
#endif
#if defined(SHADERLAB_FOG_LINEAR) || defined(SHADERLAB_FOG_EXP) || defined(SHADERLAB_FOG_EXP2)
#define SHADERLAB_FOGGED
#endif

#ifndef SHADERLAB_FOG_COLOR
#define SHADERLAB_FOG_COLOR unity_FogColor
#endif
#ifndef SHADERLAB_FOG_DENSITY
#define SHADERLAB_FOG_DENSITY (unity_FogParams.y * log(2.0))
#endif

// The share of a colour that survives a distance.
float shaderlab_Clarity(float reach) {
#if defined(SHADERLAB_FOG_LINEAR) && defined(SHADERLAB_FOG_END)
    return (SHADERLAB_FOG_END - reach) / (SHADERLAB_FOG_END - SHADERLAB_FOG_START);
#elif defined(SHADERLAB_FOG_LINEAR)
    return unity_FogParams.w + unity_FogParams.z * reach;
#elif defined(SHADERLAB_FOG_EXP)
    return exp(-SHADERLAB_FOG_DENSITY * reach);
#elif defined(SHADERLAB_FOG_EXP2)
    return exp(-pow(SHADERLAB_FOG_DENSITY * reach, 2));
#else
    return 1;
#endif
}
