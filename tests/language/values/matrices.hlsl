float2x3 _Wide = {1, 2, 3, 4, 5, 6};
row_major float3x3 _Square = {2, 0, 1, 0, 3, 0, 1, 0, 4};
float1x3 _Line = {7, 8, 9};
int2x2 _Whole = {1, 2, 3, 4};
void bump(inout float3 row) { row += 10; }

void test() {
    EXPECT(_Wide[ONE_INT], float3(4, 5, 6));
    EXPECT(_Wide[ONE_INT][2 * ONE_INT] + _Wide[0][ONE_INT], 8);
    EXPECT(_Wide._m02_m10 + _Wide._21_13, float2(7, 7));
    EXPECT(mul(_Wide, float3(1, 0, 2)), float2(7, 16));
    EXPECT(mul(float2(1, 2), _Wide), float3(9, 12, 15));
    EXPECT(mul(_Wide, _Square)[1], float3(14, 15, 28));
    EXPECT(mul(_Square, float2(1, 1)), float3(2, 3, 1));
    EXPECT(mul(float3x3(_Wide[1], _Wide[0], _Line[0]), float3(0, 1, 0)), float3(5, 2, 8));
    EXPECT(transpose(_Wide)[2], float2(3, 6));
    EXPECT(determinant(_Square), 21);
    EXPECT((_Wide * _Wide + 1)[1], float3(17, 26, 37));
    EXPECT((float2x2)_Square, float2x2(2, 0, 0, 3));
    EXPECT(mul(_Line, _Square)[0], float3(23, 24, 43));
    EXPECT(mul(transpose(_Line), _Line)[2], float3(63, 72, 81));
    EXPECT(mul(_Whole, _Whole), int2x2(7, 10, 15, 22));
    EXPECT(_Whole > 2 ? _Whole : -_Whole % 2, int2x2(-1, 0, 3, 4));
    EXPECT(saturate(_Wide - 2.5)[0], float3(0, 0, 0.5));

    float2x3 m = _Wide;
    m._m00_m11 = m._m11_m00;
    m[ONE_INT].zx += float2(10, 20);
    m[0][2 * ONE_INT] = 0;
    bump(m[0]);
    EXPECT(m, float2x3(15, 12, 10, 24, 1, 16));
    float3x1 column = {1, 2, 3};
    column[1] = 5;
    column[2 * ONE_INT] += 1;
    EXPECT((float3)column, float3(1, 5, 4));
}
