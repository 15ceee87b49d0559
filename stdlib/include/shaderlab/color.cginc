// Colour spaces and high-range encodings.

// Mid grey, its reciprocal, a non-metal's reflectance and luminance weights, in the project's colour space.
#ifdef UNITY_COLORSPACE_GAMMA
#define SHADERLAB_GAMMA true
#define unity_ColorSpaceGrey half4(0.5, 0.5, 0.5, 0.5)
#define unity_ColorSpaceDouble half4(2, 2, 2, 2)
#define unity_ColorSpaceDielectricSpec half4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
#define unity_ColorSpaceLuminance half4(0.22, 0.707, 0.071, 0)
#else
#define SHADERLAB_GAMMA false
#define unity_ColorSpaceGrey half4(0.214041144, 0.214041144, 0.214041144, 0.5)
#define unity_ColorSpaceDouble half4(4.5947938, 4.5947938, 4.5947938, 2)
#define unity_ColorSpaceDielectricSpec half4(0.04, 0.04, 0.04, 0.96)
#define unity_ColorSpaceLuminance half4(0.0396819152, 0.45802179, 0.00609653955, 1)
#endif

// Whether the project shades in gamma space.
bool IsGammaSpace() { return SHADERLAB_GAMMA; }

// sRGB to linear, by a cubic fit.
half3 GammaToLinearSpace(half3 color) { return color * (color * (color * 0.305306011 + 0.682171111) + 0.012522878); }

// Linear to sRGB, without the straight part near black.
half3 LinearToGammaSpace(half3 color) { return max(1.055 * pow(max(color, 0), 0.416666667) - 0.055, 0); }

// sRGB to linear by the standard's curve, continued past 1 as a plain power.
float GammaToLinearSpaceExact(float level) {
    if (level >= 1) return pow(level, 2.2);
    return level > 0.04045 ? pow((level + 0.055) / 1.055, 2.4) : level / 12.92;
}

// The inverse of GammaToLinearSpaceExact; negative levels give 0.
float LinearToGammaSpaceExact(float level) {
    if (level >= 1) return pow(level, 0.45454545);
    return level > 0.0031308 ? 1.055 * pow(level, 0.4166667) - 0.055 : 12.92 * max(level, 0);
}

// Linear light in the project's colour space.
#ifdef UNITY_COLORSPACE_GAMMA
#define SHADERLAB_FROM_LINEAR(color) LinearToGammaSpace(color)
#else
#define SHADERLAB_FROM_LINEAR(color) (color)
#endif

// Brightness by the project's weights.
half Luminance(half3 color) { return dot(color, unity_ColorSpaceLuminance.rgb); }

// Brightness by the weights of Rec. 709.
half LinearRgbToLuminance(half3 color) { return dot(color, half3(0.2126729, 0.7151522, 0.072175)); }

// Packs a colour of up to `range` into four 8-bit channels, with a shared multiplier in alpha.
half4 UnityEncodeRGBM(half3 color, float range) {
    float3 scaled = color / range;
    float multiplier = ceil(max(max(scaled.r, scaled.g), max(scaled.b, 0.02)) * 255) / 255;
    return half4(scaled / multiplier, multiplier);
}

// A texel's true colour, given its texture's _HDR vector.
half3 DecodeHDR(half4 texel, half4 decode, int inGammaSpace) {
    half multiplier = lerp(1, texel.a, decode.w);
    return decode.x * (inGammaSpace ? multiplier : pow(multiplier, decode.y)) * texel.rgb;
}
half3 DecodeHDR(half4 texel, half4 decode) { return DecodeHDR(texel, decode, SHADERLAB_GAMMA); }

// What opaque surfaces write to alpha.
#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0
