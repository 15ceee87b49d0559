// How much of the current light reaches a fragment: falloff, cookie and shadow.
#ifndef AUTOLIGHT_INCLUDED
#define AUTOLIGHT_INCLUDED

#include "HLSLSupport.cginc"
#include "UnityShadowLibrary.cginc"

// A pass with no light keywords is lit by a directional light.
#if !(defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE) || defined(POINT) || defined(POINT_COOKIE) || defined(SPOT))
#define DIRECTIONAL 1
#endif

#include "shaderlab/shadow_receiver.cginc"
#include "shaderlab/attenuation.cginc"

#endif
