// What generated shaders read of the scene. Each of the camera's textures is declared only where its REQUIRE_ macro is.
#ifndef UNITY_GRAPHFUNCTIONS_LW_INCLUDED
#define UNITY_GRAPHFUNCTIONS_LW_INCLUDED

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"

#ifdef REQUIRE_DEPTH_TEXTURE
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(at) SampleSceneDepth(at)
#else
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(at) 0.0
#endif

#ifdef REQUIRE_OPAQUE_TEXTURE
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(at) SampleSceneColor(at)
#else
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(at) float3(0, 0, 0)
#endif

#ifdef REQUIRE_NORMAL_TEXTURE
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareNormalsTexture.hlsl"
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(at) SampleSceneNormals(at)
#else
#define SHADERGRAPH_SAMPLE_SCENE_NORMAL(at) float3(0, 0, 0)
#endif

// Ambient light, the way that the main light travels, and the object's place.
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
#define SHADERGRAPH_MAIN_LIGHT_DIRECTION() (-_MainLightPosition.xyz)
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._14_24_34

// The nearest probe's reflection, at a mip level.
#define SHADERGRAPH_REFLECTION_PROBE(toEye, normal, level) \
    DecodeHDREnvironment(unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, reflect(-(toEye), normal), level), \
                         unity_SpecCube0_HDR)

// The fog's colour, and its share at a point of the object.
#define SHADERGRAPH_FOG shaderlab_FogAt
void shaderlab_FogAt(float3 place, out float4 color, out float share) {
#if SHADERLAB_URP_VERSION >= 1200
    float depth = -TransformWorldToView(TransformObjectToWorld(place)).z;
    float factor = ComputeFogFactorZ0ToFar(max(depth - _ProjectionParams.y, 0));
#else
    float factor = ComputeFogFactor(TransformObjectToHClip(place).z);
#endif
    share = MixFogColor(float3(0, 0, 0), float3(1, 1, 1), factor).x;
    color = unity_FogColor;
}

#include "shaderlab/graph/custom_functions.hlsl"

#endif
