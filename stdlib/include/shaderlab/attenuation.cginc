// Falloff and cookies. Each kind of light names the type of its coordinates, and the share of its
// light that arrives at them. Falloff textures are indexed by squared distance over squared range.

#if defined(POINT)
sampler2D _LightTexture0;  // Falloff.
#define SHADERLAB_LIGHT_TYPE float3
half shaderlab_LightShare(float3 at) { return tex2D(_LightTexture0, dot(at, at).xx).r; }

#elif defined(POINT_COOKIE)
samplerCUBE _LightTexture0;  // The cookie.
sampler2D _LightTextureB0;   // Falloff.
#define SHADERLAB_LIGHT_TYPE float3
half shaderlab_LightShare(float3 at) {
    return tex2D(_LightTextureB0, dot(at, at).xx).r * texCUBE(_LightTexture0, at).a;
}

#elif defined(SPOT)
sampler2D _LightTexture0;   // The cookie, which shapes the cone.
sampler2D _LightTextureB0;  // Falloff.
#define SHADERLAB_LIGHT_TYPE float4

// The two parts of a spot light's share.
half UnitySpotAttenuate(float3 at) { return tex2D(_LightTextureB0, dot(at, at).xx).r; }
half UnitySpotCookie(float4 at) { return tex2D(_LightTexture0, 0.5 + at.xy / at.w).a; }
half shaderlab_LightShare(float4 at) { return (at.z > 0) * UnitySpotCookie(at) * UnitySpotAttenuate(at.xyz); }

#elif defined(DIRECTIONAL_COOKIE)
sampler2D _LightTexture0;  // The cookie.
#define SHADERLAB_LIGHT_TYPE float2
half shaderlab_LightShare(float2 at) { return tex2D(_LightTexture0, at).a; }
#endif

// LIGHT_ATTENUATION gives the share, with shadow, from interpolated coordinates.
// UNITY_LIGHT_ATTENUATION declares `name` with it, from a world position. Shaders also read the
// `lightCoord` and `shadow` that it declares on the way.
#ifdef SHADERLAB_LIGHT_TYPE
float4x4 unity_WorldToLight;
#define DECLARE_LIGHT_COORDS(slot) SHADERLAB_LIGHT_TYPE _LightCoord : TEXCOORD##slot;
#define COMPUTE_LIGHT_COORDS(result) \
    result._LightCoord = (SHADERLAB_LIGHT_TYPE)mul(unity_WorldToLight, mul(unity_ObjectToWorld, v.vertex));
#define LIGHT_ATTENUATION(fragment) (shaderlab_LightShare(fragment._LightCoord) * SHADOW_ATTENUATION(fragment))
#define DECLARE_LIGHT_COORD(fragment, position) \
    SHADERLAB_LIGHT_TYPE lightCoord = (SHADERLAB_LIGHT_TYPE)mul(unity_WorldToLight, float4(position, 1))
#define UNITY_LIGHT_ATTENUATION(name, fragment, position) \
    DECLARE_LIGHT_COORD(fragment, position); \
    half shadow = UNITY_SHADOW_ATTENUATION(fragment, position); \
    half name = shaderlab_LightShare(lightCoord) * shadow;
#else
#define DECLARE_LIGHT_COORDS(slot)
#define COMPUTE_LIGHT_COORDS(result)
#define LIGHT_ATTENUATION(fragment) SHADOW_ATTENUATION(fragment)
#define UNITY_LIGHT_ATTENUATION(name, fragment, position) half name = UNITY_SHADOW_ATTENUATION(fragment, position);
#endif

// Light and shadow together, for each family of shadow macros.
#define LIGHTING_COORDS(lightSlot, shadowSlot) DECLARE_LIGHT_COORDS(lightSlot) SHADOW_COORDS(shadowSlot)
#define TRANSFER_VERTEX_TO_FRAGMENT(result) COMPUTE_LIGHT_COORDS(result) TRANSFER_SHADOW(result)
#define UNITY_LIGHTING_COORDS(lightSlot, shadowSlot) DECLARE_LIGHT_COORDS(lightSlot) UNITY_SHADOW_COORDS(shadowSlot)
#define UNITY_TRANSFER_LIGHTING(result, lightmapUV) \
    COMPUTE_LIGHT_COORDS(result) UNITY_TRANSFER_SHADOW(result, lightmapUV)
