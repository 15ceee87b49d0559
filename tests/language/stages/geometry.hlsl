// unavailable: msl wgsl
#pragma vertex vert
#pragma geometry geom
#pragma fragment frag

struct Given { float2 corner : TEXCOORD0; uint id : TEXCOORD1; };
struct Made { float sum : SUM; uint copy : COPY; float4 position : SV_Position; };

Given vert(float2 corner : POSITION, uint id : SV_VertexID) { Given g = {corner, id + 1}; return g; }

void emit(inout TriangleStream<Made> stream, Made made, float2 corner) {
    made.position = float4(corner, 0.5, 1);
    stream.Append(made);
}

[instance(2)] [maxvertexcount(3)]
void geom(triangle Given given[3], uint primitive : SV_PrimitiveID, uint copy : SV_GSInstanceID, inout TriangleStream<Made> stream) {
    Made made = {given[0].id + 10 * given[1].id + 100 * given[2].id + primitive, copy, (float4)0};
    for (int i = 0; i < 3 && copy == 1; i++) emit(stream, made, given[i].corner);
}

float4 frag(Made made) : SV_Target {
    EXPECT(float2(made.sum, made.copy), float2(321, 1));
    return verdict();
}
