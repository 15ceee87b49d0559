#define REPEAT(count) for (int i = 0; i < count; ++i) {

float sum() {
    float total = 0;
    REPEAT(4) total += i; }
    return total;
}

void test() { EXPECT(sum(), 6); }
