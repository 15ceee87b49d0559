int pick(uint key) {
    switch (key) {
        case 0: case 1: return 10;
        case 1 + 1: { int twenty = 20; return twenty; }
        default: break;
    }
    return 30;
}

int hiddenByCounter(float2 k) {
    float sum = k.y;
    for (int k = 0; k < 3; k++) sum += k;
    return sum + k;
}

float firstAbove(float limit) {
    for (float x = 0; x < 10; x++) if (x > limit) return x;
    return -1;
}

int next() { static int counter = 5; return counter++; }

void test() {
    EXPECT(int3(pick(ONE_INT), pick(2 * ONE_INT), pick(9)), int3(10, 20, 30));
    EXPECT(hiddenByCounter(ONE), 7);
    EXPECT(firstAbove(2.5 * ONE), 3);
    next();
    int six = next();
    EXPECT(six, 6);

    int sum = 0;
    [loop] for (int i = 0; i < 4 * ONE_INT; i++) { if (i == 1) continue; sum += i; }
    for (int i = 0; i < 2; i++) sum += 10;
    EXPECT(int2(sum, i), int2(25, 2));
    int rounds = 0;
    [unroll(3)] while (ONE > 0) rounds++;
    EXPECT(rounds, 3);
    int left = 4 * ONE_INT, odd = 0;
    do { if (left % 2 == 0) continue; odd++; } while (--left > 0);
    while (left++ < 3 && odd > 0) odd += 10;
    EXPECT(odd, 32);
    [branch] if (ONE < 0) discard; else clip(ONE);
    for (int once = 0; once < 1; once++, clip(ONE)) ;

    float4 unset;
    static float many[300];
    EXPECT(unset + many[299 * ONE_INT], 0);
}
