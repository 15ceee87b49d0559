// Colour spaces and adjustments.

float3 SG_SrgbToLinear(float3 color) {
    return color <= 0.04045 ? color / 12.92 : pow(abs(color + 0.055) / 1.055, 2.4);
}
float3 SG_LinearToSrgb(float3 color) {
    return color <= 0.0031308 ? color * 12.92 : 1.055 * pow(abs(color), 1 / 2.4) - 0.055;
}

// A colour that is saved in sRGB, or in linear space, as the project's colour space has it.
#ifdef UNITY_COLORSPACE_GAMMA
float3 SG_FromSrgb(float3 color) { return color; }
float4 SG_FromLinear(float4 color) { return float4(SG_LinearToSrgb(color.rgb), color.a); }
#else
float3 SG_FromSrgb(float3 color) { return SG_SrgbToLinear(color); }
float4 SG_FromLinear(float4 color) { return color; }
#endif
float4 SG_FromSrgb(float4 color) { return float4(SG_FromSrgb(color.rgb), color.a); }

// The hue is in turns.
float3 SG_RgbToHsv(float3 color) {
    float most = max(color.r, max(color.g, color.b)), range = most - min(color.r, min(color.g, color.b));
    float3 sixths = (color.gbr - color.brg) / (range + 1e-10) + float3(color.g < color.b ? 6 : 0, 2, 4);
    float sixth = most == color.r ? sixths.r : most == color.g ? sixths.g : sixths.b;
    return float3(sixth / 6, range / (most + 1e-10), most);
}
float3 SG_HsvToRgb(float3 hsv) {
    float3 pure = saturate(abs(6 * frac(hsv.x + float3(3, 2, 1) / 3) - 3) - 1);
    return hsv.z * lerp(1, pure, hsv.y);
}

float3 SG_ShiftHue(float3 color, float turns) { return SG_HsvToRgb(SG_RgbToHsv(color) + float3(turns, 0, 0)); }

// 0 within `range` of the key, and 1 from `fuzziness` beyond that.
float SG_ColorDistance(float3 color, float3 key, float range, float fuzziness) {
    return saturate((distance(color, key) - range) / max(fuzziness, 1e-5));
}

// 1 for each channel whose bit is set.
float4 SG_ChannelsOf(int mask) { return (mask & int4(1, 2, 4, 8)) != 0; }

// Scales the cones' responses, so that the white of the given temperature and tint becomes D65.
float3 SG_WhiteBalance(float3 color, float temperature, float tint) {
    const float3x3 xyzToCones = float3x3(0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834);
    const float3x3 toCones = float3x3(0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775,
                                      0.0231082, 0.128021, 0.936245);
    const float3x3 fromCones = float3x3(2.85847, -1.62879, -0.024891, -0.210182, 1.1582, 0.000324281,
                                        -0.041812, -0.118169, 1.06867);
    float x = 0.31271 - temperature / (temperature < 0 ? 6 : 12);
    float y = x * (2.87 - 3 * x) - 0.27509507 + tint / 12;
    float3 white = mul(xyzToCones, float3(x, y, 1 - x - y) / y);
    return mul(fromCones, mul(toCones, color) * float3(0.949237, 1.03542, 1.08728) / white);
}

// The colour of a black body, from a fit to Mitchell Charity's table.
float3 SG_Blackbody(float kelvin) {
    float falling = pow(kelvin, -1.5), rising = log(kelvin);
    float green = kelvin > 6500 ? 3.52e7 * falling + 184 : 100.04 * rising - 623.6;
    return saturate(float3(5.61e7 * falling + 148, green, 194.18 * rising - 1448.6) / 255) * min(kelvin / 1000, 1);
}

// The reflectance of iron, silver, aluminium, gold, copper, chromium, nickel, titanium, cobalt and platinum.
static const float3 SG_METALS[10] = {
    {0.56, 0.57, 0.58},   {0.972, 0.96, 0.915}, {0.913, 0.921, 0.925}, {1, 0.766, 0.336},     {0.955, 0.637, 0.538},
    {0.55, 0.556, 0.554}, {0.66, 0.609, 0.526}, {0.542, 0.497, 0.449}, {0.662, 0.655, 0.634}, {0.672, 0.637, 0.585}};
