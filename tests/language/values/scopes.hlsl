// Each global here is hidden somewhere by a nearer name.
static const int kCount = 2;
static float level = 1;
typedef float Number;

struct Sized {
    static const int kCount = 3;
    typedef int Number;
    float items[kCount];
    Number whole;
    static float unit() { return 5; }
};
struct Derived : Sized { float more[kCount + 1]; };
struct Twice : Derived {
    float count() { return kCount; }
    static float scaled() { return unit() * kCount; }
};

namespace space {
    static const int kCount = 4;
    float local() {
        struct Row { float cells[kCount]; } row;
        return row.cells.Length + ::kCount * 10;
    }
}

void test() {
    float level = 2 * ONE;
    EXPECT(float2(level, ::level), float2(2, 1));
    ::level += 5;
    EXPECT(float2(level, ::level), float2(2, 6));

    Twice value;
    value.whole = 1.5 * ONE;
    EXPECT(float3(value.items.Length, value.more.Length, value.whole), float3(3, 4, 1));
    EXPECT(float3(value.count(), Twice::scaled(), space::local()), float3(3, 15, 24));
}
