struct S { float x; };
float pick(int x) { return 1; }
float pick(uint x) { return 2; }
void give(out float x) { x = 1; }
const int kNotStatic = 3;
StructuredBuffer<float> readOnly;
Texture2D<uint> integers;
SamplerState how;

void test() {
    float4 v = float3(1, 2, 3);  // error: cannot convert `float3` to `float4`
    v = float4(1, 2, 3);  // error: `float4` has 4 components, but 3 are given
    S s = 1;  // error: cannot convert `int` to `S` without a cast
    v = (float4x4)0 * (float3)0;  // error: did you mean `mul`?
    v = pick(1);  // error: is ambiguous
    v = pick(1, 2);  // error: no `pick` takes (int, int)
    v = lerp(1, 2);  // error: `lerp` takes 3 arguments, not 2
    v = 1.5 & 1;  // error: `&` needs integers
    v = 1 / 0;  // error: divides an integer by zero
    v = v[4];  // error: the index 4 is outside `float4`
    v.xx = 1;  // error: repeats a component
    give(v.x + 1);  // error: a value, not a variable
    kNotStatic = 1;  // error: `kNotStatic` is `const`
    readOnly[0] = 1;  // error: is read-only
    v = integers.Sample(how, 0);  // error: cannot be filtered
    float a[kNotStatic];  // error: only if it is `static const`
    if (v) v = 0;  // error: use `any` or `all`
}
