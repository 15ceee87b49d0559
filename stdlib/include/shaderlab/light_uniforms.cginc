// Lights, shadows, probes and light maps.

// Whether this variant's light is known to be directional.
#if defined(DIRECTIONAL) || defined(DIRECTIONAL_COOKIE)
#define USING_DIRECTIONAL_LIGHT
#endif

float4 _WorldSpaceLightPos0;    // The current light: the way to it with w 0, or its place with w 1.
float4 _LightProjectionParams;  // Turns distance from a point light into shadow-map depth.
float4 _LightPositionRange;     // Its place, and one over its range.

// Four lesser point lights of a ForwardBase pass, one in each component.
float4 unity_4LightPosX0, unity_4LightPosY0, unity_4LightPosZ0, unity_4LightAtten0;
half3 unity_LightColor0, unity_LightColor1, unity_LightColor2, unity_LightColor3;

// Eight lights of a Vertex pass, in view space. The colours serve the four above too.
float4 unity_LightPosition[8];
float4 unity_SpotDirection[8];
half4 unity_LightColor[8];
half4 unity_LightAtten[8];  // The cone's cosine and steepness, quadratic falloff, range squared.

// Ambient light as plain colours.
fixed4 unity_AmbientGround, unity_AmbientEquator, unity_AmbientSky;
fixed4 glstate_lightmodel_ambient;
#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2)

// Ambient light as spherical harmonics: A holds bands 0 and 1, B and C band 2.
half4 unity_SHAr, unity_SHAg, unity_SHAb, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC;

float4x4 unity_WorldToShadow[4];           // One for each cascade; a spot light uses the first.
float4 _LightShadowData;                   // x is the light left in shadow; zw fade shadows with distance.
float4 unity_LightShadowBias;              // Depth bias, near-plane clamp, normal offset.
float4 unity_ShadowFadeCenterAndType;      // w is 1 to fade by distance from xyz, 0 by view depth.
float4 _LightSplitsNear, _LightSplitsFar;  // View depths that bound the cascades.
float4 unity_ShadowSplitSqRadii;           // Squared radii of the cascades' spheres.
float4 unity_ShadowSplitSpheres[4];        // Their centres.
fixed4 unity_ShadowColor;                  // The darkest that a live shadow makes a light map.
fixed4 unity_ProbesOcclusion;              // Baked shadows of four lights on a moving object.
fixed4 unity_OcclusionMaskSelector;        // Picks the current light's channel of baked shadows.

// Light maps, baked and real-time, with their tiling.
float4 unity_LightmapST, unity_DynamicLightmapST;
Texture2D unity_Lightmap, unity_LightmapInd, unity_ShadowMask;
Texture2D unity_DynamicLightmap, unity_DynamicDirectionality, unity_DynamicNormal;
SamplerState samplerunity_Lightmap, samplerunity_ShadowMask, samplerunity_DynamicLightmap;

// The two nearest reflection probes. The first's BoxMin.w is its share of the blend.
TextureCube unity_SpecCube0, unity_SpecCube1;
SamplerState samplerunity_SpecCube0;
float4 unity_SpecCube0_ProbePosition, unity_SpecCube0_BoxMin, unity_SpecCube0_BoxMax, unity_SpecCube0_HDR;
float4 unity_SpecCube1_ProbePosition, unity_SpecCube1_BoxMin, unity_SpecCube1_BoxMax, unity_SpecCube1_HDR;
fixed4 unity_IndirectSpecColor;  // Stands in for them when reflections are off.

// A grid of probes across a large object. The switch becomes 0 or 1, for `#if`.
#if defined(UNITY_LIGHT_PROBE_PROXY_VOLUME) && !defined(UNITY_NO_LPPV)
#undef UNITY_LIGHT_PROBE_PROXY_VOLUME
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 1
float4x4 unity_ProbeVolumeWorldToObject;
float3 unity_ProbeVolumeMin, unity_ProbeVolumeSizeInv;
float4 unity_ProbeVolumeParams;  // In use, in object space, width of a texel.
UNITY_DECLARE_TEX3D(unity_ProbeVolumeSH);
#else
#undef UNITY_LIGHT_PROBE_PROXY_VOLUME
#define UNITY_LIGHT_PROBE_PROXY_VOLUME 0
#endif
