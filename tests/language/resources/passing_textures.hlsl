Texture2D _Grid, _White, _Several[2];
SamplerState point_clamp;
struct Source { float scale; Texture2D image; SamplerState how; };
static Texture2D remembered = _White;

float read(Texture2D image) { return image.Sample(point_clamp, 0.875).x; }
float read(Source source) { return source.image.Sample(source.how, 0.875).x * source.scale; }
Source sourceOf(Texture2D image) { Source source = {2, image, point_clamp}; return source; }
void replace(inout Source source) { source.image = _White; source.scale += 1; }
float readRemembered() { return read(remembered); }

void test() {
    EXPECT(float2(read(_Grid), read(_White)), float2(3, 1));
    Source source = sourceOf(_Grid);
    EXPECT(read(source), 6);
    replace(source);
    EXPECT(read(source), 3);
    Texture2D local = false ? _White : _Grid;
    EXPECT(read(local), 3);
    EXPECT(readRemembered(), 1);
    remembered = _Grid;
    EXPECT(readRemembered(), 3);
    float sum = 0;
    [unroll] for (int i = 0; i < 2; i++) sum = sum * 10 + read(_Several[i]);
    EXPECT(sum, 13);
}
