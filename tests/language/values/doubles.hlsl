// unavailable: essl msl wgsl
void test() {
    double large = 16777216.0L * ONE;
    EXPECT((float)(large + 1 - large), 1);
    precise float kept = ONE * 3 + 1;
    EXPECT(kept, 4);
}
