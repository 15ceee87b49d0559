// A chain is cut into parts, of which only the first that matches may run.
#define ONE_LINK(n) if (x <= n) { sum += n; if (n == 30) continue; if (n == 60) break; } else
#define FIVE(n) ONE_LINK(n) ONE_LINK(n + 1) ONE_LINK(n + 2) ONE_LINK(n + 3) ONE_LINK(n + 4)
#define MANY(n) FIVE(n) FIVE(n + 5) FIVE(n + 10) FIVE(n + 15) FIVE(n + 20)

int pick(int x) {
    int sum = 0;
    for (int i = 0; i < 2; i++) {
        MANY(0) MANY(25) MANY(50) sum += 1000;
        sum += 10000;
    }
    return sum;
}

void test() {
    EXPECT(pick(3 * ONE_INT) - 20000, 6);
    EXPECT(pick(23 * ONE_INT) - 20000, 46);
    EXPECT(pick(24 * ONE_INT) - 20000, 48);
    EXPECT(pick(30 * ONE_INT), 60);
    EXPECT(pick(60 * ONE_INT), 60);
    EXPECT(pick(74 * ONE_INT) - 20000, 148);
    EXPECT(pick(75 * ONE_INT) - 20000, 2000);
}
