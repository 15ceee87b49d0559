// A gradient blends its keys (type 0), steps to the next (1), or blends in Oklab (2).

// Bjorn Ottosson's space, without its last matrix, which changes no blend.
float3 SG_ToPerceptual(float3 color) {
    return pow(mul(float3x3(0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451, 0.1073969566,
                            0.0883024619, 0.2817188376, 0.6299787005), color), 1.0 / 3);
}
float3 SG_FromPerceptual(float3 roots) {
    return mul(float3x3(4.0767416621, -3.3077115913, 0.2309699292, -1.2684380046, 2.6097574011, -0.3413193965,
                        -0.0041960863, -0.7034186147, 1.707614701), roots * roots * roots);
}

// How far a time is from one key to the next.
float SG_KeyShare(float time, float from, float to, int type) {
    float share = to > from ? saturate((time - from) / (to - from)) : time > from;
    return type == 1 ? step(0.01, share) : share;
}

float4 SG_Evaluate(Gradient gradient, float time) {
    bool isPerceptual = gradient.type == 2;
    float3 color = 0;
    for (int i = 0; i < gradient.colorsLength; i++) {
        float4 key = gradient.colors[i];
        float share = i == 0 ? 1 : SG_KeyShare(time, gradient.colors[max(i - 1, 0)].w, key.w, gradient.type);
        color = lerp(color, isPerceptual ? SG_ToPerceptual(key.rgb) : key.rgb, share);
    }
    float alpha = gradient.alphas[0].x;
    for (int j = 1; j < gradient.alphasLength; j++) {
        float2 key = gradient.alphas[j];
        alpha = lerp(alpha, key.x, SG_KeyShare(time, gradient.alphas[j - 1].y, key.y, gradient.type));
    }
    return float4(isPerceptual ? SG_FromPerceptual(color) : color, alpha);
}
