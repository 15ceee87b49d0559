// Vertex animation of a terrain's plants.
#ifndef TERRAIN_ENGINE_INCLUDED
#define TERRAIN_ENGINE_INCLUDED

#include "shaderlab/terrain/grass.cginc"
#include "shaderlab/terrain/trees.cginc"

#endif
