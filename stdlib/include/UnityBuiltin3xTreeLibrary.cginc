// Vertex functions and translucent lighting for trees made with the tree editor.
#ifndef UNITY_BUILTIN_3X_TREE_LIBRARY_INCLUDED
#define UNITY_BUILTIN_3X_TREE_LIBRARY_INCLUDED

#include "UnityCG.cginc"
#include "Lighting.cginc"
#include "TerrainEngine.cginc"

half _ShadowStrength;               // How dark the sun's shadows on leaves are.
fixed _TranslucencyViewDependency;  // Whether leaves glow only when seen against the light.
fixed3 _TranslucencyColor;          // The colour of that glow.
fixed4 _Color;

// What a surface function fills in for the TreeLeaf model.
struct LeafSurfaceOutput {
    fixed3 Albedo;
    fixed3 Normal;
    fixed3 Emission;
    fixed Translucency;
    half Specular;
    fixed Gloss;
    fixed Alpha;
};

// Wrapped diffuse light, and light that comes through from behind.
half3 shaderlab_LeafLight(half3 normal, half3 toLight, half3 toEye, half translucency) {
    half facing = dot(normal, toLight);
    half through = lerp(saturate(-facing), saturate(-dot(toEye, toLight)), _TranslucencyViewDependency);
    return _LightColor0.rgb * (max(0.4 + 0.6 * facing, 0) + through * translucency * _TranslucencyColor);
}

// The TreeLeaf model.
half4 LightingTreeLeaf(LeafSurfaceOutput leaf, half3 toLight, half3 toEye, half share) {
#ifdef USING_DIRECTIONAL_LIGHT
    share = lerp(1, share, _ShadowStrength);
#endif
    half highlight = leaf.Gloss * pow(max(dot(leaf.Normal, normalize(toLight + toEye)), 0), 128 * leaf.Specular);
    half3 diffuse = leaf.Albedo * shaderlab_LeafLight(leaf.Normal, toLight, toEye, 2 * leaf.Translucency);
    return half4(share * (diffuse + highlight), leaf.Alpha);
}

// The main light on a leaf's vertex.
fixed3 ShadeTranslucentMainLight(float4 vertex, float3 normal) {
    return shaderlab_LeafLight(normal, normalize(WorldSpaceLightDir(vertex)), normalize(WorldSpaceViewDir(vertex)), 1);
}

#include "shaderlab/gi_input.cginc"

// Probes and lesser lights on both its sides.
fixed3 ShadeTranslucentLights(float4 vertex, float3 normal) {
    float3 front = ShadeSH9(float4(normal, 1)), back = ShadeSH9(float4(-normal, 1));
#ifdef VERTEXLIGHT_ON
    front += shaderlab_VertexLights(mul(unity_ObjectToWorld, vertex).xyz, normal);
    back += shaderlab_VertexLights(mul(unity_ObjectToWorld, vertex).xyz, -normal);
#endif
    float against = saturate(-dot(normalize(WorldSpaceViewDir(vertex)), normalize(WorldSpaceLightDir(vertex))));
    return (front + back * lerp(1, against, _TranslucencyViewDependency) * _TranslucencyColor) / 2;
}

// Vertex functions of surface shaders.
void TreeVertBark(inout appdata_full tree) {
    float4 scaled = tree.vertex * float4(_TreeInstanceScale.xyz, 1);
    tree.vertex = Squash(AnimateVertex(scaled, tree.normal, float4(tree.color.xy, tree.texcoord1.xy)));
    tree.tangent.xyz = normalize(tree.tangent.xyz);
    tree.normal = normalize(tree.normal);
    tree.color.rgb = _Color.rgb * _TreeInstanceColor.rgb;
}
void TreeVertLeaf(inout appdata_full tree) {
    ExpandBillboard(UNITY_MATRIX_IT_MV, tree.vertex, tree.normal, tree.tangent);
    TreeVertBark(tree);
}

// An opacity, dithered by an 8 by 8 Bayer pattern.
float ScreenDitherToAlpha(float x, float y, float opacity) {
    int2 bits = int2((int)x ^ (int)y, y);
    int rank = 0;
    for (int level = 0; level < 3; level++) rank = 4 * rank + dot((bits >> level) & 1, int2(2, 1));
    return lerp(opacity * (rank + 11) / 64, 1, opacity);
}

// The same at a position from ComputeScreenPos.
float ComputeAlphaCoverage(float4 screenPosition, float opacity) {
    float2 pixel = _ScreenParams.xy * screenPosition.xy / (screenPosition.w + 1e-5);
    return ScreenDitherToAlpha(pixel.x, pixel.y, opacity);
}

#endif
