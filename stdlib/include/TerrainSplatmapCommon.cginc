// Surface-shader parts for a terrain mesh painted with four layers.
#ifndef TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED
#define TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED

#if defined(_TERRAIN_NORMAL_MAP) && !defined(_NORMALMAP)
#define _NORMALMAP
#endif

sampler2D _Control, _Splat0, _Splat1, _Splat2, _Splat3;  // The layers' weights, and their colours.
float4 _Control_TexelSize, _Control_ST, _Splat0_ST, _Splat1_ST, _Splat2_ST, _Splat3_ST;
#ifdef _NORMALMAP
float _NormalScale0, _NormalScale1, _NormalScale2, _NormalScale3;
sampler2D _Normal0, _Normal1, _Normal2, _Normal3;
#endif

// The surface function's input.
struct Input {
    float4 tc;
#ifndef TERRAIN_BASE_PASS
    UNITY_FOG_COORDS(0)
#endif
};

#ifdef _ALPHATEST_ON
sampler2D _TerrainHolesTexture;

// Discards fragments where the terrain has a hole.
void ClipHoles(float2 uv) { clip(tex2D(_TerrainHolesTexture, uv).r - 0.0005); }
#endif

#ifdef UNITY_INSTANCING_ENABLED
// Instances are flat patches, each with its corner in xy and its spacing in z, that read their shape from textures.
sampler2D _TerrainNormalmapTexture, _TerrainHeightmapTexture;
float4 _TerrainHeightmapScale, _TerrainHeightmapRecipSize;
UNITY_INSTANCING_BUFFER_START(Terrain)
    float4 _TerrainPatchInstanceData;
UNITY_INSTANCING_BUFFER_END(Terrain)

void shaderlab_ShapePatch(inout appdata_full ground) {
    float4 tile = SHADERLAB_INSTANCED(Terrain, _TerrainPatchInstanceData);
    float2 cell = (ground.vertex.xy + tile.xy) * tile.z;
    float4 at = float4((cell + 0.5) * _TerrainHeightmapRecipSize.xy, 0, 0);
    float height = UnpackHeightmap(tex2Dlod(_TerrainHeightmapTexture, at));
    ground.vertex = float4(float3(cell.x, height, cell.y) * _TerrainHeightmapScale.xyz, 1);
    ground.normal = 2 * tex2Dlod(_TerrainNormalmapTexture, at).xyz - 1;
    ground.texcoord.xy = cell * _TerrainHeightmapRecipSize.zw;
    ground.texcoord1 = ground.texcoord2 = ground.texcoord3 = ground.texcoord;
}
#endif

// The vertex function.
void SplatmapVert(inout appdata_full ground, out Input result) {
#ifdef UNITY_INSTANCING_ENABLED
    shaderlab_ShapePatch(ground);
#endif
    ground.tangent = float4(ground.normal.y, -ground.normal.x, 0, -1);
    result = (Input)0;
    result.tc.xy = ground.texcoord.xy;
#ifndef TERRAIN_BASE_PASS
    UNITY_TRANSFER_FOG(result, UnityObjectToClipPos(ground.vertex));
#endif
}

#ifndef TERRAIN_BASE_PASS
// Blends the layers. Gives their weights, the sum of those before normalising, the colour and the normal.
void SplatmapMix(Input fragment, half4 alphas, out half4 weights, out half total, out fixed4 color,
                 inout fixed3 normal) {
    float2 uv = fragment.tc.xy;
#ifdef _ALPHATEST_ON
    ClipHoles(uv);
#endif
    weights = tex2D(_Control, lerp(0.5 * _Control_TexelSize.xy, 1 - 0.5 * _Control_TexelSize.xy, uv));
    total = dot(weights, 1);
#ifdef TERRAIN_SPLAT_ADDPASS
    if (total == 0) discard;
#endif
    weights /= total + 0.001;
#define SHADERLAB_LAYER(n) (weights[n] * half4(1, 1, 1, alphas[n]) * tex2D(_Splat##n, TRANSFORM_TEX(uv, _Splat##n)))
    color = SHADERLAB_LAYER(0) + SHADERLAB_LAYER(1) + SHADERLAB_LAYER(2) + SHADERLAB_LAYER(3);
#ifdef _NORMALMAP
#define SHADERLAB_BUMPS(n) \
    (weights[n] * UnpackNormalWithScale(tex2D(_Normal##n, TRANSFORM_TEX(uv, _Splat##n)), _NormalScale##n))
    normal = SHADERLAB_BUMPS(0) + SHADERLAB_BUMPS(1) + SHADERLAB_BUMPS(2) + SHADERLAB_BUMPS(3) + half3(0, 0, 1e-5);
#endif
}
void SplatmapMix(Input fragment, out half4 weights, out half total, out fixed4 color, inout fixed3 normal) {
    SplatmapMix(fragment, 1, weights, total, color, normal);
}

// The output struct that the functions below take.
#ifndef TERRAIN_SURFACE_OUTPUT
#define TERRAIN_SURFACE_OUTPUT SurfaceOutput
#endif

// For `finalcolor`, `finalprepass` and `finalgbuffer`: weigh a pass by its layers, so that passes add up.
void SplatmapFinalColor(Input fragment, TERRAIN_SURFACE_OUTPUT surface, inout fixed4 color) {
    color *= surface.Alpha;
#ifndef TERRAIN_SPLAT_ADDPASS
    UNITY_APPLY_FOG(fragment.fogCoord, color);
#else
    UNITY_APPLY_FOG_COLOR(fragment.fogCoord, color, half4(0, 0, 0, 0));
#endif
}
void SplatmapFinalPrepass(Input fragment, TERRAIN_SURFACE_OUTPUT surface, inout fixed4 target) {
    target *= surface.Alpha;
}
void SplatmapFinalGBuffer(Input fragment, TERRAIN_SURFACE_OUTPUT surface, inout half4 target0, inout half4 target1,
                          inout half4 target2, inout half4 light) {
    light *= surface.Alpha;
    UnityStandardDataApplyWeightToGbuffer(target0, target1, target2, surface.Alpha);
}
#endif

#endif
