struct Lamp { float3 color; bool lit; float2x2 turn; float weights[2]; };
cbuffer Tuning : register(b3) {
    float3 _Axis : packoffset(c0) = float3(1, 2, 3);
    float _Gain = 4;
    float _Spare[3] = {5, 6, 7};
    uint2 _Pair = uint2(8, 9);
};
const bool _Switch = true;
Lamp _Lamps[2] = {{1, 2, 3, false, 4, 5, 6, 7, 8, 9}, {11, 12, 13, true, 14, 15, 16, 17, 18, 19}};
float4 _Large[300] = (float4[300])2;
float _Annotated <string label = "x";> = sqrt(4.0);
static const float kTable[] = {10, 20, 30};
static float derived = _Gain * kTable[1];

void test() {
    EXPECT(float4(_Axis.z, _Gain, _Spare[2 * ONE_INT], _Pair.y), float4(3, 4, 7, 9));
    Lamp lamp = _Lamps[ONE_INT];
    EXPECT(float4(lamp.color.y, lamp.lit, lamp.turn._12, lamp.weights[1]), float4(12, 1, 15, 19));
    EXPECT(float4(_Switch, _Large[299 * ONE_INT].w, _Annotated, derived), float4(1, 2, 2, 80));
    EXPECT(kTable[2 * ONE_INT], 30);
    EXPECT((ONE > 0 ? _Lamps[1] : _Lamps[0]).color.x, 11);
    static precise float exact = _Gain * 2 + 1;
    EXPECT(exact, 9);
}
