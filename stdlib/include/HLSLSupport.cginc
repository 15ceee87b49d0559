// The dialect: precision aliases, portability macros and texture macros. Precedes every CGPROGRAM.
#ifndef HLSL_SUPPORT_INCLUDED
#define HLSL_SUPPORT_INCLUDED

#include "shaderlab/dialect.cginc"
#include "shaderlab/textures.cginc"

#endif
