// unavailable: msl wgsl
// Two triangles cover the pixel. The later one is red, and is clipped away.
#pragma geometry twice
#pragma fragment frag

struct Vertex { float4 position : SV_Position; float2 clips : SV_ClipDistance0; float more : SV_ClipDistance1; };

[maxvertexcount(6)]
void twice(triangle float4 corners[3] : SV_Position, inout TriangleStream<Vertex> stream) {
    for (int copy = 0; copy < 2; copy++) {
        for (int i = 0; i < 3; i++) {
            Vertex v = {corners[i], 1, 2, copy == 0 ? 3 : -1};
            stream.Append(v);
        }
        stream.RestartStrip();
    }
}

float4 frag(Vertex v) : SV_Target {
    EXPECT(float3(v.clips, v.more), float3(1, 2, 3));
    return verdict();
}
