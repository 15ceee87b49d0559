// unavailable: msl wgsl
#pragma vertex vert
#pragma hull hull
#pragma domain domain
#pragma fragment frag

struct Point { float2 corner : INTERNALTESSPOS; float tag : TEXCOORD0; };
struct Factors { float edges[3] : SV_TessFactor; float inside : SV_InsideTessFactor; float sum : SUM; };
struct Made { float4 position : SV_Position; float4 seen : TEXCOORD0; };

Point vert(float2 corner : POSITION) { Point p = {corner, 1}; return p; }

Factors constants(InputPatch<Point, 3> before, const OutputPatch<Point, 3> after) {
    Factors f = {3, 3, 3, 5, before[2].tag + after[2].tag};
    return f;
}

[domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
[outputcontrolpoints(3)] [patchconstantfunc("constants")]
Point hull(InputPatch<Point, 3> patch, uint id : SV_OutputControlPointID) {
    Point p = patch[id];
    p.tag += 10 * id;
    return p;
}

[domain("tri")]
Made domain(Factors f, OutputPatch<Point, 3> patch, float3 at : SV_DomainLocation) {
    float2 corner = patch[0].corner * at.x + patch[1].corner * at.y + patch[2].corner * at.z;
    Made made = {corner, 0.5, 1, f.sum, f.inside, patch[1].tag, corner.x + 1};
    return made;
}

float4 frag(Made made) : SV_Target {
    EXPECT(round(made.seen * 100) / 100, float4(22, 5, 11, 1));
    return verdict();
}
