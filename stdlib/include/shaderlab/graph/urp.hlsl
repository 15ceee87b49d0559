// Stands before the code of a graph for URP. It and the passes use only names that Unity's packages have too.

#include "Packages/com.unity.render-pipelines.universal/Editor/ShaderGraph/Includes/ShaderPass.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Texture.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Color.hlsl"

// Custom Functions test this. They are read before a pass's own code, so its LightMode must say which it is.
#if defined(UNITY_PASS_SHADOWCASTER)
#define SHADERPASS SHADERPASS_SHADOWCASTER
#elif defined(UNITY_PASS_META)
#define SHADERPASS SHADERPASS_META
#elif defined(SG_PASS)
#define SHADERPASS SG_PASS
#else
#define SHADERPASS SHADERPASS_FORWARD
#endif

// A full-screen effect's positions and normals are those of the scene behind it.
#ifdef SG_FULLSCREEN
#define REQUIRE_DEPTH_TEXTURE
#define REQUIRE_NORMAL_TEXTURE
#endif

#include "shaderlab/graph/urp_scene.hlsl"

#if SHADERLAB_URP_VERSION < 1400
float4 unity_RendererBounds_Min, unity_RendererBounds_Max;
#endif

// The light of the light map, or else of the probes.
float3 SG_BakedLight(float3 normal, float2 uv, bool isMeshUV) {
#ifdef LIGHTMAP_ON
    return SampleLightmap(isMeshUV ? uv * unity_LightmapST.xy + unity_LightmapST.zw : uv, normal);
#else
    return SampleSH(normal);
#endif
}

// Before version 11 the View Direction node has the length of the way to the eye.
float3 SG_ViewDirection(float3 place) {
#if SHADERLAB_URP_VERSION < 1100
    return _WorldSpaceCameraPos - place;
#else
    return GetWorldSpaceNormalizeViewDir(place);
#endif
}

#include "shaderlab/graph/nodes.hlsl"
