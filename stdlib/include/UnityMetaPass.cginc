// The Meta pass, which draws albedo or emission into light-map space for a light baker.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

bool4 unity_MetaFragmentControl;  // x asks for albedo, y for emission.
bool4 unity_MetaVertexControl;    // x asks for the baked map's layout, y for the real-time map's.
float unity_UseLinearSpace;       // Whether emission is linear already.
float unity_MaxOutputValue;       // The limit of albedo.
float unity_OneOverOutputBoost;   // The power that albedo is raised to.
int unity_VisualizationMode;      // Which of the editor's views is wanted.

// What the baker needs to know of a surface.
struct UnityMetaInput {
    half3 Albedo;
    half3 Emission;
    half3 SpecularColor;
#ifdef EDITOR_VISUALIZATION
    float2 VizUV;
    float4 LightCoord;
#endif
};

// One of three sets of coordinates, with tiling applied.
float2 UnityMetaVizUV(int set, float2 first, float2 second, float2 third, float4 tiling) {
    return (set == 0 ? first : set == 1 ? second : third) * tiling.xy + tiling.zw;
}

#ifdef EDITOR_VISUALIZATION
#include "shaderlab/editor_views.cginc"
#else
// A vertex's clip-space place in the light map.
float4 UnityMetaVertexPosition(float4 vertex, float2 bakedUV, float2 liveUV, float4 bakedTiling, float4 liveTiling) {
    float3 place = vertex.xyz;
    float flatDepth = vertex.z > 0 ? 1e-4 : 0;
    if (unity_MetaVertexControl.x) place = float3(bakedUV * bakedTiling.xy + bakedTiling.zw, flatDepth);
    if (unity_MetaVertexControl.y) place = float3(liveUV * liveTiling.xy + liveTiling.zw, flatDepth);
    return mul(UNITY_MATRIX_VP, float4(place, 1));
}

// The colour that the baker asked for.
half4 UnityMetaFragment(UnityMetaInput surface) {
    if (unity_MetaFragmentControl.y)
        return half4(unity_UseLinearSpace ? surface.Emission : GammaToLinearSpace(surface.Emission), 1);
    if (unity_MetaFragmentControl.x)
        return half4(clamp(pow(surface.Albedo, saturate(unity_OneOverOutputBoost)), 0, unity_MaxOutputValue), 1);
    return 0;
}
#endif

#endif
