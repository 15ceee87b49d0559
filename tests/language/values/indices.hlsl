void advance(inout int i, out float value) { ++i; value = 5; }
int unset;

// A place's index is the unset that it had before the call.
void test() {
    int i = unset + 1;
    float4 lanes = 0;
    advance(i, lanes[i]);
    EXPECT(lanes, float4(0, 5, 0, 0));
    float list[4] = {0, 0, 0, 0};
    advance(i, list[i]);
    EXPECT(float3(list[2], list[3], i), float3(5, 0, 3));
}
