// Screen positions and the depth buffer.

#define V2F_SCREEN_TYPE float4

float4 shaderlab_ScreenPosition(float4 clipPosition, float up) {
    return float4(0.5 * (clipPosition.xy * float2(1, up) + clipPosition.w), clipPosition.zw);
}

// Coordinates for tex2Dproj into a texture the size of the screen.
float4 ComputeScreenPos(float4 clipPosition) { return shaderlab_ScreenPosition(clipPosition, _ProjectionParams.x); }
float4 ComputeNonStereoScreenPos(float4 clipPosition) { return ComputeScreenPos(clipPosition); }

// Coordinates for tex2Dproj into what a GrabPass took.
float4 ComputeGrabScreenPos(float4 clipPosition) {
#ifdef UNITY_UV_STARTS_AT_TOP
    return shaderlab_ScreenPosition(clipPosition, -1);
#else
    return shaderlab_ScreenPosition(clipPosition, 1);
#endif
}

// Moves a clip-space position to the nearest corner of a pixel.
float4 UnityPixelSnap(float4 clipPosition) {
    float2 halfSize = 0.5 * _ScreenParams.xy;
    float2 pixel = round(clipPosition.xy / clipPosition.w * halfSize);
    return float4(pixel / halfSize * clipPosition.w, clipPosition.zw);
}

// A depth-buffer value as distance in front of the eye, and as a share of the far distance.
float LinearEyeDepth(float stored) { return 1 / (stored * _ZBufferParams.z + _ZBufferParams.w); }
float Linear01Depth(float stored) { return 1 / (stored * _ZBufferParams.x + _ZBufferParams.y); }
#define DECODE_EYEDEPTH(stored) LinearEyeDepth(stored)

// A pass that draws only depth needs no interpolator, and its colour is not kept.
#define UNITY_TRANSFER_DEPTH(result)
#define UNITY_OUTPUT_DEPTH(fragment) return 0

// Applies a scale in xy and an offset in zw to one or two pairs of coordinates.
float2 UnityStereoScreenSpaceUVAdjustInternal(float2 uv, float4 tiling) { return uv * tiling.xy + tiling.zw; }
float4 UnityStereoScreenSpaceUVAdjustInternal(float4 uv, float4 tiling) { return uv * tiling.xyxy + tiling.zwzw; }
#define UnityStereoScreenSpaceUVAdjust(uv, tiling) UnityStereoScreenSpaceUVAdjustInternal(uv, tiling)

// Coordinates within the current eye's part of the target, which with one view is all of it.
#define UnityStereoClamp(uv, tiling) uv
#define UnityStereoTransformScreenSpaceTex(uv) uv
#define TransformStereoScreenSpaceTex(uv, w) uv
