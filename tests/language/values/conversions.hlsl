struct Pair { float2 a; int b; };
struct Triple { float values[3]; };
typedef float2 Row, Rows[2];

void test() {
    float3 widened = ONE * 2;
    EXPECT(widened, float3(2, 2, 2));
    float2 truncated = float4(1, 2, 3, 4) * ONE;
    EXPECT(truncated, float2(1, 2));
    EXPECT((int)(-2.7 * ONE), -2);
    EXPECT((uint)(-2.7 * ONE), 0);
    EXPECT((float)(bool)(0.25 * ONE), 1);
    EXPECT(true + true, 2);
    EXPECT(7 / (2 * ONE_INT), 3);
    EXPECT(-1 < 1u * ONE_INT, false);

    Pair filled = (Pair)(2.5 * ONE);
    EXPECT(float3(filled.a, filled.b), float3(2.5, 2.5, 2));
    Triple triple = (Triple)filled;
    EXPECT((float3)triple, float3(2.5, 2.5, 2));
    Pair flat[] = {1, float3(2, 3, 4) * ONE, {5, 6}};
    EXPECT(flat.Length, 2);
    EXPECT(float3(flat[1].a, flat[0].b), float3(4, 5, 3));
    Rows rows = {1, 2, 3, 4};
    EXPECT(rows[ONE_INT], Row(3, 4));
    EXPECT((float4)float2x2(1, 2, 3, 4 * ONE), float4(1, 2, 3, 4));
    float own[2] = {own[0] = 3 * ONE, own[1] = 4};
    EXPECT((float2)own, float2(3, 4));
    float3 comma = (1, 2, 3);
    EXPECT(comma, 3);
    float1 single = 5 * ONE;
    EXPECT(single.xx + single[0], 10);
    EXPECT(1.xxx + 0.5.xxx + 2.0f.x, 3.5);
    EXPECT(0x10 + 010 + 'A' + 1e1 + .5h, 99.5);
    EXPECT(-2147483648 * ONE, -2147483648.0);
}
