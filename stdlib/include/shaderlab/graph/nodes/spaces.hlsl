// Points, directions and normals, to the world from each other space and back. None is normalised.

// A zero vector stays zero.
float3 SG_Unit(float3 way) { return way * rsqrt(max(dot(way, way), 1.175494351e-38)); }

float3 SG_PointFromObject(float3 place) { return TransformObjectToWorld(place); }
float3 SG_PointToObject(float3 place) { return TransformWorldToObject(place); }
float3 SG_DirectionFromObject(float3 way) { return mul((float3x3)UNITY_MATRIX_M, way); }
float3 SG_DirectionToObject(float3 way) { return mul((float3x3)UNITY_MATRIX_I_M, way); }
float3 SG_NormalFromObject(float3 normal) { return mul(normal, (float3x3)UNITY_MATRIX_I_M); }
float3 SG_NormalToObject(float3 normal) { return mul(normal, (float3x3)UNITY_MATRIX_M); }

// A view has no scale, so its normals turn as its directions do.
float3 SG_PointFromView(float3 place) { return mul(UNITY_MATRIX_I_V, float4(place, 1)).xyz; }
float3 SG_PointToView(float3 place) { return TransformWorldToView(place); }
float3 SG_DirectionFromView(float3 way) { return mul((float3x3)UNITY_MATRIX_I_V, way); }
float3 SG_DirectionToView(float3 way) { return mul((float3x3)UNITY_MATRIX_V, way); }
#define SG_NormalFromView SG_DirectionFromView
#define SG_NormalToView SG_DirectionToView

// The tangent frame by rows, and the transpose of its inverse.
float3x3 SG_Frame(SG_Inputs IN) { return float3x3(IN.tangentWS, IN.bitangentWS, IN.normalWS); }
float3x3 SG_DualFrame(SG_Inputs IN) {
    float3 first = cross(IN.bitangentWS, IN.normalWS);
    return float3x3(first, cross(IN.normalWS, IN.tangentWS), cross(IN.tangentWS, IN.bitangentWS)) /
           dot(first, IN.tangentWS);
}
float3 SG_DirectionFromTangent(float3 way, SG_Inputs IN) { return mul(way, SG_DualFrame(IN)); }
float3 SG_DirectionToTangent(float3 way, SG_Inputs IN) { return mul(SG_Frame(IN), way); }
float3 SG_PointFromTangent(float3 place, SG_Inputs IN) { return IN.positionWS + SG_DirectionFromTangent(place, IN); }
float3 SG_PointToTangent(float3 place, SG_Inputs IN) { return SG_DirectionToTangent(place - IN.positionWS, IN); }
float3 SG_NormalFromTangent(float3 normal, SG_Inputs IN) { return mul(normal, SG_Frame(IN)); }
float3 SG_NormalToTangent(float3 normal, SG_Inputs IN) { return mul(SG_DualFrame(IN), normal); }

// On the screen, x and y go from 0 to 1, and z is raw depth.
#if UNITY_UV_STARTS_AT_TOP
#define SG_SCREEN_SCALE float3(0.5, -0.5, 1)
#else
#define SG_SCREEN_SCALE float3(0.5, 0.5, 1)
#endif
float3 SG_ClipToScreen(float3 projected) { return projected * SG_SCREEN_SCALE + float3(0.5, 0.5, 0); }
float3 SG_ScreenToClip(float3 place) { return (place - float3(0.5, 0.5, 0)) / SG_SCREEN_SCALE; }
float3 SG_PointToScreen(float3 place) {
    float4 projected = TransformWorldToHClip(place);
    return SG_ClipToScreen(projected.xyz / projected.w);
}
float3 SG_PointFromScreen(float3 place) {
    float4 world = mul(UNITY_MATRIX_I_VP, float4(SG_ScreenToClip(place), 1));
    return world.xyz / world.w;
}
float3 SG_DirectionToScreen(float3 way) { return SG_ClipToScreen(mul((float3x3)UNITY_MATRIX_VP, way)); }
float3 SG_DirectionFromScreen(float3 way) { return mul((float3x3)UNITY_MATRIX_I_VP, SG_ScreenToClip(way)); }
#define SG_NormalToScreen SG_DirectionToScreen
#define SG_NormalFromScreen SG_DirectionFromScreen
