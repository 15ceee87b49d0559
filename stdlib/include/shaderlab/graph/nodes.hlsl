// The functions that the rows of stdlib/graph/nodes/ call. What works on a vector of any width is a macro, whose
// arguments need no brackets.

#include "shaderlab/graph/stages.hlsl"
#include "shaderlab/graph/nodes/spaces.hlsl"
#include "shaderlab/graph/nodes/math.hlsl"
#include "shaderlab/graph/nodes/blend.hlsl"
#include "shaderlab/graph/nodes/gradients.hlsl"
#include "shaderlab/graph/nodes/noise.hlsl"
#include "shaderlab/graph/nodes/shapes.hlsl"
#include "shaderlab/graph/nodes/textures.hlsl"
#include "shaderlab/graph/nodes/normals.hlsl"
#include "shaderlab/graph/nodes/scene.hlsl"
