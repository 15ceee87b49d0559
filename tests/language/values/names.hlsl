// Each of these is reserved in GLSL or Metal.
float input = 1, constant = 2, gl_Level = 3, two__lines = 4, _12 = 5, input_ = 6;
struct device { float output; float thread; float vec3; };
struct sample { float point; };
float mix(float kernel, float main) { return lerp(kernel, main, 0.5); }
float mod(float x, float y) { return x + y; }
static float texture2DLod = 7;

void test() {
    device fragment = {input, constant, gl_Level};
    float fract = frac(1.25 * ONE), line = 2, level = 3, rint = round(ONE);
    sample sample = {4};
    float device = mix(fragment.output, fragment.vec3) + (line) - level;
    float length = length(float2(3, 4));
    EXPECT(float4(fract, device, sample.point + rint, length), float4(0.25, 1, 5, 5));
    EXPECT(float4(mod(two__lines, _12), input_, texture2DLod, fragment.thread), float4(9, 6, 7, 2));
}
