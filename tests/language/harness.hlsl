// Stands before each test file, whose own pragmas may name other entry points.
#pragma vertex cover
#pragma fragment report

// Uniforms, so that what is computed from them is computed by the driver.
float ONE = 1;
int ONE_INT = 1;

static float firstWrongLine = 0;

void record(bool right, float where) {
    if (!right && firstWrongLine == 0) firstWrongLine = where;
}
#define EXPECT(actual, expected) record(all(abs((actual) * 1.0f - (expected)) <= 1e-4 * (1 + abs(expected))), __LINE__)

float4 verdict() { return float4(firstWrongLine, firstWrongLine == 0, 0, ONE); }

void test();
float4 cover(float2 corner : POSITION) : SV_Position { return float4(corner, 0.5, 1); }
float4 report() : SV_Target {
    test();
    return verdict();
}
