// The camera, the screen and the object.

#ifdef REQUIRE_BLIT_TEXTURE
Texture2D _BlitTexture;
#endif
#ifdef REQUIRE_MOTION_TEXTURE
Texture2D _MotionVectorTexture;
#endif
float4 SG_LoadScreen(Texture2D picture, float2 uv) { return picture.Load(int3(uv * _ScreenParams.xy, 0)); }

// Squares as high as half the screen; and pixels, counted from the top.
float2 SG_ScreenTile(float2 uv) { return frac((2 * uv - 1) * float2(_ScreenParams.x / _ScreenParams.y, 1)); }
float2 SG_Pixel(float2 uv) { return float2(uv.x, 1 - uv.y) * _ScreenParams.xy; }

// The whole way to the eye, or to an orthographic camera's plane.
float3 SG_ToEye(float3 place) {
    float3 way = _WorldSpaceCameraPos - place, back = UNITY_MATRIX_V[2].xyz;
    return unity_OrthoParams.w == 0 ? way : back * dot(way, back);
}

float3 SG_ObjectScale() {
    float3x3 axes = transpose((float3x3)UNITY_MATRIX_M);
    return float3(length(axes[0]), length(axes[1]), length(axes[2]));
}

float SG_InstanceID() {
#if defined(UNITY_INSTANCING_ENABLED) || defined(UNITY_PROCEDURAL_INSTANCING_ENABLED)
    return unity_InstanceID;
#else
    return 0;
#endif
}

float SG_FogDensity(float3 place) {
    float4 color;
    float share;
    SHADERGRAPH_FOG(place, color, share);
    return share;
}

// Raw depth as a share of the far distance, and in the world's units.
float SG_Linear01Depth(float raw) { return 1 / (raw * _ZBufferParams.x + _ZBufferParams.y); }
float SG_EyeDepth(float raw) {
    if (unity_OrthoParams.w == 0) return 1 / (raw * _ZBufferParams.z + _ZBufferParams.w);
#if UNITY_REVERSED_Z
    raw = 1 - raw;
#endif
    return lerp(_ProjectionParams.y, _ProjectionParams.z, raw);
}

// How far the scene lies behind a point. As in Unity, the first two take the point to be measured from the camera.
float SG_DepthDifferenceEye(float raw, float3 place) { return SG_EyeDepth(raw) - length(place); }
float SG_DepthDifference01(float raw, float3 place) {
    return SG_Linear01Depth(raw) - saturate(length(place.xy) * _ProjectionParams.y - _ProjectionParams.z);
}
float SG_DepthDifferenceRaw(float raw, float3 place) { return SG_PointToScreen(place).z - raw; }
