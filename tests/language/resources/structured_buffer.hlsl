// Word n of the buffer is the float n. Nothing is padded, and a matrix lies column by column.
struct Item { float3 position; float weights[2]; float2x2 turn; row_major float2x2 rows; };
StructuredBuffer<Item> _Counting;

void test() {
    Item second = _Counting[ONE_INT];
    EXPECT(second.position, float3(13, 14, 15));
    EXPECT(second.turn, float2x2(18, 20, 19, 21));
    EXPECT(second.rows[1], float2(24, 25));
    EXPECT(_Counting[2].weights[ONE_INT] + _Counting.Load(0).position.zy, float2(32, 31));
    EXPECT(_Counting[0].turn[ONE_INT], float2(6, 8));
    EXPECT(_Counting[0].turn._12 + _Counting[0].position[2 * ONE_INT], 9);
    if (ONE < 0) EXPECT(_Counting[-1].position, 0);
    uint count, stride;
    _Counting.GetDimensions(count, stride);
    EXPECT(uint2(count, stride), uint2(4, 52));
}
