// What WGSL refuses to compute ahead of time, or to write as the author did.
static const float kEndless[2] = {1e39, 2};
static float shared_value = 1;
bool FLAGS[2] = {false, true};
float2x2 TURN = {0, -1, 1, 0};
struct Padded { bool isOn; float2x2 turn; float weights[2]; };
Padded PADDED = {true, {1, 2, 3, 4}, {3, 4}};

void swap(inout float a, inout float b) { float was = a; a = b; b = was; }
float copiesBack(out float into) { into = 5; return shared_value; }
float total(Padded padded) { return padded.weights[ONE_INT] + padded.isOn + padded.turn[1][0]; }

void test() {
    EXPECT(kEndless[ONE_INT - 1] > 3.402823466e38, true);
    EXPECT(min(ONE, 1.0 / 0.0) + max(-ONE, log(0.0)), 0);
    EXPECT(ONE_INT << 33, 2);
    EXPECT(-(uint)ONE_INT == 0xFFFFFFFF, true);
    EXPECT(clamp(ONE, 3, 2), 2);
    EXPECT(normalize(-2 * ONE) + dot(ONE, 3) + reflect(ONE, ONE), 1);

    float4 v = float4(1, 2, 3, 4) * ONE;
    swap(v.x, v.w);
    v.zy = v.yz;
    v.wx[ONE_INT] = 9;
    EXPECT(v, float4(9, 3, 2, 1));
    EXPECT(copiesBack(shared_value) + 10 * shared_value, 51);

    EXPECT(FLAGS[ONE_INT], true);
    EXPECT(mul(TURN, float2(1, 2)), float2(-2, 1));
    EXPECT(total(PADDED), 8);

    int loop = 0, target = 0;
    switch (ONE_INT) {
        case 0: int let = 2; target = let; break;
        case 1: let = 3; target = let; break;
    }
    do { if (loop == 0) continue; target++; } while (++loop < 3);
    EXPECT(target, 5);
}
