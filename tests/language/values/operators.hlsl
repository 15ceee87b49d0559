static int calls = 0;
bool count(bool result) { calls += 1; return result; }
float second(float a, float b) { return a * 10 + b; }

void test() {
    EXPECT(float2(-5.5, 5.5) * ONE % float2(2, -2), float2(-1.5, 1.5));
    EXPECT(int2(-7, 7) * ONE_INT % int2(3, -3), int2(-1, 1));
    EXPECT(1 << 33 * ONE_INT, 2);
    EXPECT(-8 * ONE_INT >> 1u, -4);
    EXPECT(~ONE_INT & 7 | 16 ^ 1, 23);
    EXPECT(bool2(true, false) && float2(ONE, ONE), bool2(true, false));
    EXPECT(!float2(0, ONE) || false, bool2(true, false));
    EXPECT(float2(0, ONE) ? int2(1, 2) : 7, int2(7, 2));
    EXPECT(- -ONE - -ONE, 2);

    bool ignored = (ONE < 0 && count(true)) || (ONE > 0 || count(true));
    ignored = ONE > 0 ? count(true) : count(false);
    EXPECT(calls, 4);

    int i = ONE_INT;
    float a[3] = {1, 2, 3};
    a[i++] += 10;
    EXPECT(float3(i, a[1], a[2]), float3(2, 12, 3));
    float x = ONE;
    float ordered = second(x, x += 1);
    EXPECT(ordered, 12);
    i *= 1.75;
    EXPECT(i, 3);
    float3 v = float3(1, 2, 3) * ONE;
    v.zx = v.xz;
    v.zyx.x--;
    EXPECT(v, float3(3, 2, 0));
}
