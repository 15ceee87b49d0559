// Vertex programs that fill a custom render texture, or update rectangular zones of it.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

// The texture as it was before this update.
sampler3D _SelfTexture3D;
sampler2D _SelfTexture2D;
samplerCUBE _SelfTextureCube;

// Its size, and the face or slice being drawn.
float4 _CustomRenderTextureInfo;
#define _CustomRenderTexture3DSlice _CustomRenderTextureInfo.w
#define _CustomRenderTextureCubeFace _CustomRenderTextureInfo.w
#define _CustomRenderTextureDepth _CustomRenderTextureInfo.z
#define _CustomRenderTextureHeight _CustomRenderTextureInfo.y
#define _CustomRenderTextureWidth _CustomRenderTextureInfo.x

// The zones of one draw; rotations are in degrees.
#define kCustomTextureBatchSize 16
float CustomRenderTexturePrimitiveIDs[kCustomTextureBatchSize];
float4 CustomRenderTextureSizesAndRotations[kCustomTextureBatchSize];
float4 CustomRenderTextureCenters[kCustomTextureBatchSize];

// Whether the texture is 3D, the slice's coordinate, and whether zones are measured in pixels.
float4 CustomRenderTextureParameters;
#define CustomRenderTextureIs3D CustomRenderTextureParameters.z
#define CustomRenderTexture3DTexcoordW CustomRenderTextureParameters.y
#define CustomRenderTextureUpdateSpace CustomRenderTextureParameters.x

// Each zone is six vertices with no attributes.
struct appdata_customrendertexture {
    uint vertexID : SV_VertexID;
};

// A fragment's place in its zone and in the texture, its zone's number, and its direction in a cube map.
struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;
    float3 globalTexcoord : TEXCOORD1;
    uint primitiveID : TEXCOORD2;
    float3 direction : TEXCOORD3;
};

// A corner of the quad that first fills the texture.
struct appdata_init_customrendertexture {
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
};

// A fragment of that quad.
struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1;
};

// Turns a point anticlockwise.
float2 CustomRenderTextureRotate2D(float2 place, float angle) {
    return place * cos(angle) + float2(-place.y, place.x) * sin(angle);
}

// The direction through a point of the current cube face.
float3 CustomRenderTextureComputeCubeDirection(float2 uv) {
    float2 at = 2 * uv - 1;
    int face = _CustomRenderTextureCubeFace;
    float side = (face & 1) == 0 ? 1 : -1;
    if (face < 2) return normalize(float3(side, -at.y, -side * at.x));
    if (face < 4) return normalize(float3(at.x, side, side * at.y));
    return normalize(float3(side * at.x, -at.y, side));
}

// The vertex program of updates.
v2f_customrendertexture CustomRenderTextureVertexShader(appdata_customrendertexture corner) {
    uint zone = corner.vertexID / 6 % kCustomTextureBatchSize;
    float3 centre = CustomRenderTextureCenters[zone].xyz;
    float4 extent = CustomRenderTextureSizesAndRotations[zone];
    float3 unit = CustomRenderTextureUpdateSpace > 0 ? float3(1 / _CustomRenderTextureInfo.xy, 1)
                                                     : float3(1, 1, _CustomRenderTextureDepth);
    centre *= unit;
    extent.xyz *= unit;

    // Bit n of each mask is u or v of the nth vertex. `down` is the way that v runs in clip space.
#ifdef UNITY_UV_STARTS_AT_TOP
    float2 uv = (uint2(0x2c, 0x26) >> corner.vertexID % 6) & 1;
    float down = -1;
#else
    float2 uv = (uint2(0x31, 0x15) >> corner.vertexID % 6) & 1;
    float down = 1;
#endif
    float2 place = CustomRenderTextureRotate2D((2 * uv - 1) * float2(1, down) * extent.xy, -down * radians(extent.w));
    place += (2 * centre.xy - 1) * float2(1, -down);

    int slice = _CustomRenderTexture3DSlice - (int)(centre.z - 0.5 * extent.z);
    if (CustomRenderTextureIs3D > 0 && (slice < 0 || slice >= (int)extent.z)) place = 1000;  // Off the target.

    v2f_customrendertexture result;
    result.vertex = float4(place, UNITY_NEAR_CLIP_VALUE, 1);
    result.localTexcoord = float3(uv, CustomRenderTexture3DTexcoordW);
    result.globalTexcoord = float3(0.5 + 0.5 * place * float2(1, down), CustomRenderTexture3DTexcoordW);
    result.direction = CustomRenderTextureComputeCubeDirection(result.globalTexcoord.xy);
    result.primitiveID = asuint(CustomRenderTexturePrimitiveIDs[zone]);
    return result;
}

// The vertex program of the first fill.
v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_init_customrendertexture corner) {
    v2f_init_customrendertexture result = {UnityObjectToClipPos(corner.vertex), corner.texcoord,
                                           CustomRenderTexture3DTexcoordW,
                                           CustomRenderTextureComputeCubeDirection(corner.texcoord)};
    return result;
}

#endif
