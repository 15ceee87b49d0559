int which(half x) { return 1; }
int which(float x) { return 2; }
int which(int x) { return 3; }
int which(float3 x) { return 4; }
float scaled(float x, float by = 2, float2 plus = {3, 4});
float scaled(float x, float by, float2 plus) { return x * by + plus.y; }
void split(float x, out int whole, inout float3 sum) { whole = x; sum += x; }
void overwrite(float x, float a[2]) { x = 0; a[0] = 0; }
float2 max(float2 a, float2 b) { return a + b; }

namespace outer {
    static const float base = 10;
    namespace inner { float f() { return base + 1; } }
    float f() { return inner::f() + 1; }
}

struct Counter {
    float total;
    static const int kStep = 2;
    void add(float x) { total += twice(x); }
    float twice(float x) { return x * kStep; }
    static Counter make(float start) { Counter c = {start}; return c; }
    float later();
    float plus(float x) { return total + x; }
    float next() { return ++total; }
};
float Counter::later() { return total + 100; }
struct Named : Counter { int tag; };

float4 _Writable = float4(1, 2, 3, 4);
void touch() { _Writable.y += 10; }

void test() {
    half h = ONE;
    EXPECT(int4(which(h * 2.0), which(h * ONE), which(ONE_INT), which(ONE.xxxx)), int4(1, 2, 3, 4));
    EXPECT(which(1.0), 2);
    EXPECT(float2(scaled(ONE), scaled(ONE, 5)), float2(6, 9));
    float whole;
    float4 sum = 1;
    split(2.5 * ONE, whole, sum);
    EXPECT(float3(whole, sum.zw), float3(2, 3.5, 1));
    float kept[2] = {ONE, 2};
    overwrite(kept[1], kept);
    EXPECT((float2)kept, float2(1, 2));
    EXPECT(max(float2(1, 2), float2(3, 4)), float2(4, 6));
    EXPECT(max(float3(1, 2, 5), ONE * 3), float3(3, 3, 5));
    EXPECT(outer::f(), 12);

    Counter counter = Counter::make(ONE);
    counter.add(3);
    EXPECT(counter.later(), 107);
    float sumAfter = counter.plus(counter.next());
    EXPECT(sumAfter, 16);
    Named named = {1, 9};
    named.add(ONE);
    EXPECT(float2(named.total, named.tag), float2(3, 9));
    touch();
    EXPECT(_Writable, float4(1, 12, 3, 4));
}
