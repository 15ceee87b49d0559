// unavailable: essl msl wgsl
void test() { EXPECT((float)(ONE * 0.5L), 0.5); }
