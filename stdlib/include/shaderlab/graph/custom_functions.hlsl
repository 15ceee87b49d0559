// What Shader Graph gives to Custom Functions in every pipeline.

// Whether the project shades in gamma space.
bool IsGammaSpace() {
#ifdef UNITY_COLORSPACE_GAMMA
    return true;
#else
    return false;
#endif
}

// ComputeScreenPos, given whether the projection is flipped.
float4 ComputeScreenPos(float4 projected, float flip) {
    return float4((projected.xy * float2(1, flip) + projected.w) / 2, projected.zw);
}

// Up to eight keys of colour and of alpha. The last part of each is its place.
struct Gradient {
    int type;
    int colorsLength;
    int alphasLength;
    float4 colors[8];
    float2 alphas[8];
};
Gradient NewGradient(int kind, int colorKeys, int alphaKeys, float4 c0, float4 c1, float4 c2, float4 c3, float4 c4,
                     float4 c5, float4 c6, float4 c7, float2 a0, float2 a1, float2 a2, float2 a3, float2 a4, float2 a5,
                     float2 a6, float2 a7) {
    Gradient made = {kind, colorKeys, alphaKeys, c0, c1, c2, c3, c4, c5, c6, c7, a0, a1, a2, a3, a4, a5, a6, a7};
    return made;
}
