// What a graph's two functions, DescribeVertex and DescribeSurface, read and write.

// Calls its argument with the type, name and number of each custom interpolator.
#ifndef SG_INTERPOLATORS
#define SG_INTERPOLATORS(Field)
#endif
#define SG_DECLARE_FIELD(Type, name, number) Type name;

// A vertex, or a point of the surface. Tangents, UVs, the colour and the vertex's number are zero unless
// SG_NEEDS_TANGENT, SG_NEEDS_UV0 to 3, SG_NEEDS_COLOR or SG_NEEDS_VERTEX_ID is defined.
struct SG_Inputs {
    float3 positionOS, normalOS, tangentOS, bitangentOS;
    float3 positionWS, normalWS, tangentWS, bitangentWS;
    float3 viewWS;  // To the eye.
    float4 screenPosition;
    float2 screenUV;
    float4 uv0, uv1, uv2, uv3, color;
    float vertexID;
    bool isFront;
    SG_INTERPOLATORS(SG_DECLARE_FIELD)
};

// In object space.
struct SG_Vertex {
    float3 Position, Normal, Tangent;
    SG_INTERPOLATORS(SG_DECLARE_FIELD)
};

struct SG_Surface {
    float3 BaseColor, Specular, Emission;
    float3 NormalTS, NormalOS, NormalWS;
    float Metallic, Smoothness, Occlusion, CoatMask, CoatSmoothness;
    float Alpha, AlphaClipThreshold;
    float4 SpriteColor, SpriteMask;
    float FullscreenEyeDepth, FullscreenLinear01Depth, FullscreenRawDepth;
};

#include "shaderlab/graph/nodes/colors.hlsl"

// What Unity gives the blocks that a graph lacks.
SG_Surface SG_DefaultSurface(SG_Inputs IN) {
    SG_Surface surface = (SG_Surface)0;
    surface.BaseColor = surface.Specular = SG_FromSrgb(float3(0.5, 0.5, 0.5));
    surface.NormalTS = float3(0, 0, 1);
    surface.NormalOS = IN.normalOS;
    surface.NormalWS = IN.normalWS;
    surface.Smoothness = surface.AlphaClipThreshold = 0.5;
    surface.Occlusion = surface.CoatSmoothness = surface.Alpha = 1;
    surface.SpriteColor = surface.SpriteMask = 1;
    return surface;
}

// Fills in the object-space members from those in the world.
void SG_AddObjectSpace(inout SG_Inputs IN) {
    IN.positionOS = TransformWorldToObject(IN.positionWS);
    IN.normalOS = normalize(mul(IN.normalWS, (float3x3)UNITY_MATRIX_M));
    IN.tangentOS = TransformWorldToObjectDir(IN.tangentWS);
    IN.bitangentOS = TransformWorldToObjectDir(IN.bitangentWS);
}
