// More values than there are registers, of several widths and kinds.
#pragma vertex vert
#pragma fragment frag

struct Many {
    float4 position : SV_Position;
    float scalars[36] : SCALAR;
    float3 triples[4] : TRIPLE;
    int2 whole[3] : WHOLE;
    nointerpolation float flat : FLAT;
};

Many vert(float2 corner : POSITION) {
    Many o;
    o.position = cover(corner);
    [unroll] for (int i = 0; i < 36; i++) o.scalars[i] = i * ONE;
    [unroll] for (i = 0; i < 4; i++) o.triples[i] = float3(1, 2, 3) * i;
    [unroll] for (i = 0; i < 3; i++) o.whole[i] = int2(i, -i);
    o.flat = 7;
    return o;
}

float4 frag(Many v) : SV_Target {
    [unroll] for (int i = 0; i < 36; i++) EXPECT(v.scalars[i], i);
    [unroll] for (i = 0; i < 4; i++) EXPECT(v.triples[i], float3(1, 2, 3) * i);
    [unroll] for (i = 0; i < 3; i++) EXPECT(v.whole[i], int2(i, -i));
    EXPECT(v.flat, 7);
    return verdict();
}
