// Storing depths, heights and normals in 8-bit channels.

// A number from 0 up to but excluding 1, in four channels.
float4 EncodeFloatRGBA(float number) {
    float4 digits = frac(number * float4(1, 255, 65025, 16581375));
    return digits - digits.yzww / 255;
}
float DecodeFloatRGBA(float4 digits) { return dot(digits, 1 / float4(1, 255, 65025, 16581375)); }

// The same in two channels.
float2 EncodeFloatRG(float number) {
    float2 digits = frac(number * float2(1, 255));
    return float2(digits.x - digits.y / 255, digits.y);
}
float DecodeFloatRG(float2 digits) { return digits.x + digits.y / 255; }

// A view-space normal in two channels, by stereographic projection.
#define SHADERLAB_STEREOGRAPHIC_SCALE 1.7777
float2 EncodeViewNormalStereo(float3 normal) {
    return 0.5 + 0.5 * normal.xy / ((normal.z + 1) * SHADERLAB_STEREOGRAPHIC_SCALE);
}
float3 DecodeViewNormalStereo(float4 texel) {
    float2 projected = (texel.xy * 2 - 1) * SHADERLAB_STEREOGRAPHIC_SCALE;
    float lift = 2 / (dot(projected, projected) + 1);
    return float3(projected * lift, lift - 1);
}

// A texel of _CameraDepthNormalsTexture: the normal in xy, linear depth in zw.
float4 EncodeDepthNormal(float depth01, float3 normal) {
    return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth01));
}
void DecodeDepthNormal(float4 texel, out float depth01, out float3 normal) {
    normal = DecodeViewNormalStereo(texel);
    depth01 = DecodeFloatRG(texel.zw);
}

// A terrain height in 16 bits, the low byte in red.
#define API_HAS_GUARANTEED_R16_SUPPORT 0
float4 PackHeightmap(float height) {
    uint steps = height * 65535;
    return float4(steps & 255, (steps >> 8) & 255, 0, 0) / 255;
}
float UnpackHeightmap(float4 texel) { return dot(texel.rg, float2(1, 256)) / 257; }
