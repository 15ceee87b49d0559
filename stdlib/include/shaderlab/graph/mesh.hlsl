// Runs a graph's functions for a vertex and for a point between vertices. Both pipelines' passes are built on this.

#include "shaderlab/graph/channels.hlsl"

// The members have the names that surface shaders and Unity's macros expect.
struct SG_Attributes {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    SG_IF_TANGENT(float4 tangent : TANGENT;)
    SG_IF_UV0(float4 texcoord : TEXCOORD0;)
    SG_IF_UV1(float4 texcoord1 : TEXCOORD1;)
    SG_IF_UV2(float4 texcoord2 : TEXCOORD2;)
    SG_IF_UV3(float4 texcoord3 : TEXCOORD3;)
    SG_IF_COLOR(float4 color : COLOR;)
    SG_IF_VERTEX_ID(uint vertexID : SV_VertexID;)
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What goes from the vertices to the pixels. A surface shader has it as its Input.
#define SG_CARRY_FIELD(Type, name, number) Type name : CUSTOM##number;
struct SG_Carried {
    float3 positionWS : TEXCOORD4;
    float3 normalWS : TEXCOORD5;
    SG_IF_TANGENT(float4 tangentWS : TEXCOORD6;)
    SG_IF_UV0(float4 channel0 : TEXCOORD0;)
    SG_IF_UV1(float4 channel1 : TEXCOORD1;)
    SG_IF_UV2(float4 channel2 : TEXCOORD2;)
    SG_IF_UV3(float4 channel3 : TEXCOORD3;)
    SG_IF_COLOR(float4 tint : TEXCOORD7;)
    SG_INTERPOLATORS(SG_CARRY_FIELD)
#ifdef SG_SURFACE_SHADER
    float facing : VFACE;
#endif
};

#define SG_COPY_FIELD(Type, name, number) to.name = from.name;

void SG_AddView(inout SG_Inputs IN) {
    IN.viewWS = SG_ViewDirection(IN.positionWS);
    IN.screenPosition = ComputeScreenPos(TransformWorldToHClip(IN.positionWS));
    IN.screenUV = IN.screenPosition.xy / IN.screenPosition.w;
}

// Moves the vertex as the graph says.
SG_Carried SG_RunVertex(inout SG_Attributes mesh) {
    SG_Inputs IN = (SG_Inputs)0;
    SG_Carried to = (SG_Carried)0;
    IN.positionOS = mesh.vertex.xyz;
    IN.normalOS = mesh.normal;
    IN.positionWS = TransformObjectToWorld(IN.positionOS);
    IN.normalWS = TransformObjectToWorldNormal(IN.normalOS);
#ifdef SG_NEEDS_TANGENT
    float side = (mesh.tangent.w > 0 ? 1 : -1) * GetOddNegativeScale();
    IN.tangentOS = mesh.tangent.xyz;
    IN.bitangentOS = normalize(side * cross(IN.normalOS, IN.tangentOS));
    IN.tangentWS = TransformObjectToWorldDir(IN.tangentOS);
    IN.bitangentWS = TransformObjectToWorldDir(IN.bitangentOS);
#endif
    SG_IF_UV0(IN.uv0 = to.channel0 = mesh.texcoord;)
    SG_IF_UV1(IN.uv1 = to.channel1 = mesh.texcoord1;)
    SG_IF_UV2(IN.uv2 = to.channel2 = mesh.texcoord2;)
    SG_IF_UV3(IN.uv3 = to.channel3 = mesh.texcoord3;)
    SG_IF_COLOR(IN.color = to.tint = mesh.color;)
    SG_IF_VERTEX_ID(IN.vertexID = mesh.vertexID;)
    SG_AddView(IN);

    SG_Vertex from = (SG_Vertex)0;
    from.Position = IN.positionOS;
    from.Normal = IN.normalOS;
    from.Tangent = IN.tangentOS;
    DescribeVertex(IN, from);
    mesh.vertex = float4(from.Position, 1);
    mesh.normal = from.Normal;
    to.positionWS = TransformObjectToWorld(from.Position);
    to.normalWS = TransformObjectToWorldNormal(from.Normal);
#ifdef SG_NEEDS_TANGENT
    mesh.tangent.xyz = from.Tangent;
    to.tangentWS = float4(TransformObjectToWorldDir(from.Tangent), side);
#endif
    SG_INTERPOLATORS(SG_COPY_FIELD)
    return to;
}

// The frame is scaled as a whole, so that its normal is a unit vector.
SG_Inputs SG_InputsAt(SG_Carried from, bool isFront) {
    SG_Inputs to = (SG_Inputs)0;
    float scale = 1 / length(from.normalWS);
    to.positionWS = from.positionWS;
    to.normalWS = scale * from.normalWS;
#ifdef SG_NEEDS_TANGENT
    to.tangentWS = scale * from.tangentWS.xyz;
    to.bitangentWS = scale * (from.tangentWS.w > 0 ? 1 : -1) * cross(from.normalWS, from.tangentWS.xyz);
#endif
    SG_AddObjectSpace(to);
    SG_IF_UV0(to.uv0 = from.channel0;)
    SG_IF_UV1(to.uv1 = from.channel1;)
    SG_IF_UV2(to.uv2 = from.channel2;)
    SG_IF_UV3(to.uv3 = from.channel3;)
    SG_IF_COLOR(to.color = from.tint;)
    to.isFront = isFront;
    SG_AddView(to);
    SG_INTERPOLATORS(SG_COPY_FIELD)
    return to;
}

// Describes the surface, and discards it where the graph says so.
SG_Surface SG_RunSurface(SG_Inputs IN) {
    SG_Surface surface = SG_DefaultSurface(IN);
    DescribeSurface(IN, surface);
#ifdef SG_SPRITE_COLOR
    surface.BaseColor = surface.SpriteColor.rgb;
    surface.Alpha = surface.SpriteColor.a;
#endif
#ifdef _ALPHATEST_ON
    clip(surface.Alpha - surface.AlphaClipThreshold);
#endif
    return surface;
}

// The unit normal in the world, from whichever block the target reads.
float3 SG_WorldNormal(SG_Inputs IN, SG_Surface surface) {
#if defined(_NORMAL_DROPOFF_TS)
    return normalize(SG_NormalFromTangent(surface.NormalTS, IN));
#elif defined(_NORMAL_DROPOFF_OS)
    return TransformObjectToWorldNormal(surface.NormalOS);
#elif defined(_NORMAL_DROPOFF_WS)
    return normalize(surface.NormalWS);
#else
    return IN.normalWS;
#endif
}

// What a pass writes as alpha.
float SG_OutputAlpha(float alpha) {
#ifdef _SURFACE_TYPE_TRANSPARENT
    return alpha;
#else
    return 1;
#endif
}

// White where it is transparent, for a surface that multiplies what is behind it.
float3 SG_Modulate(float3 color, float alpha) {
#ifdef _ALPHAMODULATE_ON
    color = lerp(1, color, alpha);
#endif
    return color;
}
