// A uniform's default is computed by the compiler. Each must equal what the driver makes of the same expression.
#define CASES(X, one) \
    X(float4, a, float4(asin(-one), atan2(-one, -2), log10(50 * one), ldexp(3 * one, 2))) \
    X(float4, b, float4(sinh(one), cosh(one), tanh(one), mad(2, 3 * one, 4))) \
    X(float4, c, float4(sign(float2(-2, 0) * one), step(one, float2(1, 0.5)))) \
    X(float3, d, smoothstep(float3(0, 2, 0), float3(4, 0, 0.5), 0.75 * one)) \
    X(float2, e, float2(dot(float3(1, 2, 3), float3(4, 5, 6) * one), distance(float2(one, 2), float2(4, 6)))) \
    X(float3, f, cross(float3(one, 2, 3), float3(7, 5, 4))) \
    X(float3, g, reflect(float3(one, -2, 3), normalize(float3(0, 3, 4)))) \
    X(float2, h, mul(float2x3(one, 2, 3, 4, 5, 6), float3(7, 8, 9))) \
    X(float3, i, mul(float2(7, 8), float2x3(one, 2, 3, 4, 5, 6))) \
    X(float3x4, j, mul(transpose(float2x3(one, 2, 3, 4, 5, 6)), float2x4(7, 8, 9, 1, 2, 3, 5, 4))) \
    X(float4, k, float4(any(float2(0, one)), any(0 * one.xx), all(float2(0, one)), all(one.xx))) \
    X(int, l, mad(65537, 65537 * (int)one, 3) - dot(int2(65536, 2), int2(65536, 5) * (int)one))

#define DECLARE(type, name, value) type name = value;
#define COMPARE(type, name, value) EXPECT(name, value);
CASES(DECLARE, (1.0))

struct Entry { int key; float2x2 turn; float1 single; };
static const Entry kEntries[2] = {1, 2, 3, 4, 5, 6, 0, 12, 13, 14, 15, 16};
float3 _Parts = float3(kEntries[kEntries[0].key].turn[1][0], kEntries[1].single[0], ((Entry)7).turn._22);

void test() {
    CASES(COMPARE, ONE)
    EXPECT(_Parts, float3(14, 16, 7));
}
