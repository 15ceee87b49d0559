// What generated shaders read of the scene.

#include "shaderlab/graph/urp_scene.hlsl"
