// A body is expanded only once it is reached, and must still see the macros of the place where it stands.
#define VALUE 1
float first() { return VALUE; }
#undef VALUE
static const float VALUE = 2;
float second() { return VALUE; }
#define VALUE 3
float third() {
#if VALUE == 3 && !defined(LATER)
    return VALUE;
#else
    return 0;
#endif
}
float fourth() {
#undef VALUE
#define VALUE 4
    return VALUE;
}
#define LATER

#ifdef LATER
float split(float x) {
#else
float split() {
#endif
    return x;
}

#define BOTH(a, b) a, b
static const float pair[] = BOTH({5, 6});

cbuffer Members { float member; };

float stage() {
#ifdef SHADER_STAGE_FRAGMENT
    return 7;
#else
    return notInThisStage;
#endif
}

void test() {
    EXPECT(float4(first(), second(), third(), fourth()), float4(1, 2, 3, 4));
    EXPECT(float4(split(5), pair[1], stage(), member), float4(5, 6, 7, 0));
}
