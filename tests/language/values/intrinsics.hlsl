float power(float base, float exponent) { return pow(base, exponent); }
float twiceThePower(float base, float half_) { float whole = half_ * 2; return power(base, whole); }

void test() {
    const float x = ONE;
    EXPECT(fmod(float2(-0.5, 7.25) * x, float2(6.5, -3)), float2(-0.5, 1.25));
    EXPECT(round(float4(0.5, 1.5, 2.5, -0.5) * x), float4(0, 2, 2, 0));
    EXPECT(float4(floor(-x / 2), ceil(x / 2), trunc(-1.5 * x), frac(-0.25 * x)), float4(-1, 1, -1, 0.75));
    EXPECT(float3(pow(-2 * x, 2), pow(-2 * x, 3), pow(4 * x, 0.5)), float3(4, -8, 2));
    EXPECT(float2(pow(0 * x, 0), pow(2 * x, -2)), float2(1, 0.25));
    EXPECT(float2(smoothstep(x, 0, 0.25), smoothstep(0, 2, x)), float2(0.84375, 0.5));
    float three = 3;
    EXPECT(float4(pow(-2 * x, three), power(-2 * x, 5), power(4, x / 2), twiceThePower(-3 * x, 1)), float4(-8, -32, 2, 9));
    EXPECT(pow(float3(-2, -3, 4) * x, float3(3, 2, 0.5)), float3(-8, 9, 2));
    EXPECT(float3(smoothstep(0.5, 0.5, float2(0, x)), saturate(x / 0.0)), float3(0, 1, 1));
    EXPECT(step(0, asfloat(0x7FC00000 * ONE_INT)), 0);
    EXPECT(x / 4294967296 * 8589934592, 2);
    EXPECT(lit(0.5 * x, 0.5, 2), float4(1, 0.5, 0.25, 1));
    EXPECT(lit(-x, 0.5, 2), float4(1, 0, 0, 1));
    EXPECT(dst(float4(1, 2, 3, 4) * x, float4(5, 6, 7, 8)), float4(1, 12, 3, 8));
    EXPECT(float4(exp2(3 * x), log2(8 * x), log10(100 * x), log(exp(2 * x))), float4(8, 3, 2, 2));
    EXPECT(float4(sqrt(9 * x), rsqrt(4 * x), rcp(4 * x), ldexp(3, 2 * x)), float4(3, 0.5, 0.25, 12));
    EXPECT(float4(sin(x), cos(x), tan(x), atan2(x, -x)), float4(0.841471, 0.540302, 1.557408, 2.356194));
    EXPECT(round(100 * float3(asin(x / 2), acos(x / 2), atan(x))), float3(52, 105, 79));
    EXPECT(float3(sinh(x), cosh(x), tanh(x)), float3(1.175201, 1.543081, 0.761594));
    EXPECT(float2(degrees(x), radians(180 * x)), float2(57.29578, 3.141593));
    EXPECT(float4(lerp(2, 4, x / 4), step(x, 1), clamp(5 * x, 1, 3), mad(x, 2, 3)), float4(2.5, 1, 3, 5));
    EXPECT(int4(sign(-3.5 * x), sign(4u * ONE_INT), abs(-2 * ONE_INT), min(3u, ONE_INT)), int4(-1, 1, 2, 1));
    EXPECT(dot(int3(1, 2, 3) * ONE_INT, 2), 12);
    EXPECT(cross(float3(x, 0, 0), float4(0, 1, 0, 9)), float3(0, 0, 1));
    EXPECT(float3(length(float2(3, 4) * x), distance(x, 4), normalize(-2 * x)), float3(5, 3, -1));
    EXPECT(reflect(float2(x, -1), float2(0, 1)), float2(1, 1));
    EXPECT(refract(float2(0.6, -0.8) * x, float2(0, 1), 0.5), float2(0.3, -0.953939));
    EXPECT(faceforward(float2(0, x), float2(0, 1), float2(0, 1)), float2(0, -1));
    EXPECT(bool4(any(float2(0, x)), all(float2(0, x)), any(float2x2(0, 0, 0, x)), all(x)), bool4(true, false, true, true));
    const float infinite = asfloat(0x7F800000 * ONE_INT);
    EXPECT(bool3(isinf(infinite), isfinite(infinite), isfinite(x)), bool3(true, false, true));
    EXPECT(asuint(x) == 0x3F800000u && asint(-x) < 0 && isnan(asfloat(0x7FC00000 * ONE_INT)), true);
    EXPECT(f16tof32(f32tof16(float2(0.5, -3) * x)), float2(0.5, -3));
    EXPECT(uint4(countbits(7 * ONE_INT), firstbithigh(12u * ONE_INT), firstbitlow(12 * ONE_INT), reversebits(ONE_INT) >> 28), uint4(3, 3, 2, 8));
    EXPECT(D3DCOLORtoUBYTE4(float4(x, 0, 0.5, 1)), int4(127, 0, 255, 255));

    EXPECT(GetRenderTargetSampleCount(), 1);

    float s, c, whole, exponent;
    sincos(x, s, c);
    float part = modf(-2.25 * x, whole), mantissa = frexp(12 * x, exponent);
    EXPECT(float2(s, c), float2(0.841471, 0.540302));
    EXPECT(float4(part, whole, mantissa, exponent), float4(-0.25, -2, 0.75, 4));
}
