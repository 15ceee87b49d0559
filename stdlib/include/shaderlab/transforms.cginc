// Moving points and directions between object, world, view and clip space.

// Points.
float3 UnityWorldToViewPos(float3 position) { return mul(UNITY_MATRIX_V, float4(position, 1)).xyz; }
float4 UnityWorldToClipPos(float3 position) { return mul(UNITY_MATRIX_VP, float4(position, 1)); }
float4 UnityViewToClipPos(float3 position) { return mul(UNITY_MATRIX_P, float4(position, 1)); }
float3 UnityObjectToViewPos(float3 position) {
    return mul(UNITY_MATRIX_V, mul(unity_ObjectToWorld, float4(position, 1))).xyz;
}
float3 UnityObjectToViewPos(float4 position) { return UnityObjectToViewPos(position.xyz); }

// Directions; the results have unit length.
float3 UnityObjectToWorldDir(float3 direction) { return normalize(mul((float3x3)unity_ObjectToWorld, direction)); }
float3 UnityWorldToObjectDir(float3 direction) { return normalize(mul((float3x3)unity_WorldToObject, direction)); }

// A unit normal that stays square to its surface under uneven scale.
float3 UnityObjectToWorldNormal(float3 normal) {
#ifndef UNITY_ASSUME_UNIFORM_SCALING
    return normalize(mul(normal, (float3x3)unity_WorldToObject));
#else
    return UnityObjectToWorldDir(normal);
#endif
}

// A view-space offset as a clip-space one.
float2 TransformViewToProjection(float2 offset) { return mul((float2x2)UNITY_MATRIX_P, offset); }
float3 TransformViewToProjection(float3 offset) { return mul((float3x3)UNITY_MATRIX_P, offset); }

// Whether a keyword names the kind of light.
#if defined(USING_DIRECTIONAL_LIGHT) || defined(POINT) || defined(POINT_COOKIE) || defined(POINT_NOATT) || defined(SPOT)
#define USING_LIGHT_MULTI_COMPILE
#endif

// From a point to the light, both in one space.
#if defined(USING_DIRECTIONAL_LIGHT)
#define SHADERLAB_TO_LIGHT(light, from) (light)
#elif defined(USING_LIGHT_MULTI_COMPILE)
#define SHADERLAB_TO_LIGHT(light, from) ((light) - (from))
#else
#define SHADERLAB_TO_LIGHT(light, from) ((light) - (from) * _WorldSpaceLightPos0.w)
#endif

// To the light, not normalised: from a world position, and from a vertex in world and in object space.
float3 UnityWorldSpaceLightDir(float3 position) { return SHADERLAB_TO_LIGHT(_WorldSpaceLightPos0.xyz, position); }
float3 WorldSpaceLightDir(float4 vertex) { return UnityWorldSpaceLightDir(mul(unity_ObjectToWorld, vertex).xyz); }
float3 ObjSpaceLightDir(float4 vertex) {
    return SHADERLAB_TO_LIGHT(mul(unity_WorldToObject, _WorldSpaceLightPos0).xyz, vertex.xyz);
}

// To the eye, likewise.
float3 UnityWorldSpaceViewDir(float3 position) { return _WorldSpaceCameraPos - position; }
float3 WorldSpaceViewDir(float4 vertex) { return UnityWorldSpaceViewDir(mul(unity_ObjectToWorld, vertex).xyz); }
float3 ObjSpaceViewDir(float4 vertex) {
    return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1)).xyz - vertex.xyz;
}

// Applies the tiling and offset of texture `T`.
#define TRANSFORM_TEX(uv, T) (uv.xy * T##_ST.xy + T##_ST.zw)

// Applies a texture matrix, without its translation.
float2 MultiplyUV(float4x4 transform, float2 uv) { return mul((float2x2)transform, uv); }

// The macros below read the vertex program's input, which must be called `v`.

// Declares `binormal`, and `rotation` from object space to tangent space.
#define TANGENT_SPACE_ROTATION \
    float3 binormal = v.tangent.w * cross(normalize(v.normal), normalize(v.tangent.xyz)); \
    float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal)

// The normal in object space and in view space.
#define SCALED_NORMAL v.normal
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))

// Depth in front of the eye: stored in `result`, and as a share of the far distance.
#define COMPUTE_EYEDEPTH(result) result = -UnityObjectToViewPos(v.vertex).z
#define COMPUTE_DEPTH_01 -(_ProjectionParams.w * UnityObjectToViewPos(v.vertex).z)

// The first texture coordinates, as they are.
#define TRANSFORM_UV(unit) v.texcoord.xy
