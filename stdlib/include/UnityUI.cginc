// Helpers for canvas shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

// 1 inside a rectangle given as (left, bottom, right, top), else 0.
float UnityGet2DClipping(float2 position, float4 bounds) { return all(position >= bounds.xy && position <= bounds.zw); }

// A texel whose alpha is kept in the red of a second texture, plus `lift`.
half4 UnityGetUIDiffuseColor(float2 uv, sampler2D colors, sampler2D alphas, half4 lift) {
    return lift + half4(tex2D(colors, uv).rgb, tex2D(alphas, uv).r);
}

// sRGB to linear, by a fit that keeps dark 8-bit levels apart.
half3 UIGammaToLinear(half3 color) {
    half3 bright = ((0.265885 * color + 0.736584) * color - 0.00980184) * color + 0.00319697;
    return color < 0.072549 ? color * 0.084971 - 0.000163029 : bright;
}

#endif
