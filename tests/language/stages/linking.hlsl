// The two sides differ in order, names, widths and grouping.
#pragma vertex vert
#pragma fragment frag

struct Inner { float2 pair[2]; };
struct Produced {
    float3 wide : TEXCOORD3;
    float narrow : color1;
    Inner inner : TEXCOORD5;
    float2x3 turn : TURN;
    int whole : WHOLE;
    bool flag : FLAG;
    float first : FIRST;
    float unread : UNREAD;
    float4 position : POSITION;
};

Produced vert(float3 corner : POSITION, uint id : SV_VertexID, out float blended : BLENDED) {
    Produced o = {1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, -9, true, id + 10, 0, corner.xy * 2, 1, 2};
    blended = corner.x + 0.25;
    return o;
}

float4 frag(float2x3 turn : TURN0, float2 wide : texcoord3, float4 narrow : COLOR1, float2 last : TEXCOORD6,
            int whole : WHOLE, bool flag : FLAG, nointerpolation float first : FIRST, centroid float blended : BLENDED,
            float missing : MISSING, float4 pixel : SV_Position, float facing : VFACE, bool front : SV_IsFrontFace) : COLOR {
    EXPECT(turn, float2x3(1, 2, 3, 4, 5, 6));
    EXPECT(float4(wide, last), float4(1, 2, 7, 8));
    EXPECT(narrow, float4(4, 0, 0, 1));
    EXPECT(float4(whole, flag, first, missing), float4(-9, 1, 10, 0));
    EXPECT(blended, 0.25);
    EXPECT(pixel, float4(0.5, 0.5, 0.5, 2));
    EXPECT(facing, front ? 1 : -1);
    EXPECT(float3(ddx(pixel.x), ddy_fine(pixel.y), fwidth(pixel.x * 2)), float3(1, 1, 2));
    return verdict();
}
