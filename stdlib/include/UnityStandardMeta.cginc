// The Standard shader's Meta pass.
#ifndef UNITY_STANDARD_META_INCLUDED
#define UNITY_STANDARD_META_INCLUDED

#include "UnityStandardCore.cginc"
#include "UnityMetaPass.cginc"

// A fragment of the light map.
struct v2f_meta {
    float4 pos : SV_POSITION;
    float4 uv : TEXCOORD0;
#ifdef EDITOR_VISUALIZATION
    float2 vizUV : TEXCOORD1;
    float4 lightCoord : TEXCOORD2;
#endif
};

// The colour that bounces light. Rough metal scatters some, although it has no diffuse colour.
half3 UnityLightmappingAlbedo(half3 diffuse, half3 specular, half smoothness) {
    return diffuse + 0.5 * SmoothnessToRoughness(smoothness) * specular;
}

// The vertex program.
v2f_meta vert_meta(VertexInput vertex) {
    v2f_meta result;
    result.uv = TexCoords(vertex);
    result.pos =
        UnityMetaVertexPosition(vertex.vertex, vertex.uv1, vertex.uv2, unity_LightmapST, unity_DynamicLightmapST);
#ifdef EDITOR_VISUALIZATION
    bool showsTexture = unity_VisualizationMode == EDITORVIZ_TEXTURE;
    result.vizUV = UnityMetaVizUV(showsTexture ? unity_EditorViz_UVIndex : 1, vertex.uv0, vertex.uv1, vertex.uv2,
                                  showsTexture ? unity_EditorViz_Texture_ST : unity_LightmapST);
    result.lightCoord = mul(unity_EditorViz_WorldToLight, mul(unity_ObjectToWorld, vertex.vertex));
#endif
    return result;
}

// The fragment program.
float4 frag_meta(v2f_meta fragment) : SV_Target {
    FragmentCommonData surface = UNITY_SETUP_BRDF_INPUT(fragment.uv);
    UnityMetaInput meta;
    meta.Emission = Emission(fragment.uv.xy);
    meta.SpecularColor = surface.specColor;
#ifndef EDITOR_VISUALIZATION
    meta.Albedo = UnityLightmappingAlbedo(surface.diffColor, surface.specColor, surface.smoothness);
#else
    meta.Albedo = surface.diffColor;
    meta.LightCoord = fragment.lightCoord;
    meta.VizUV = fragment.vizUV;
#endif
    return UnityMetaFragment(meta);
}

#endif
