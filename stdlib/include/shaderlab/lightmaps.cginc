// Decoding light maps.

// The _HDR vectors of the real-time and baked maps.
half4 unity_DynamicLightmap_HDR, unity_Lightmap_HDR;

// A texel with a shared multiplier in alpha.
half3 DecodeLightmapRGBM(half4 texel, half4 decode) { return DecodeHDR(texel, half4(decode.xyz, 1)); }

// A texel that holds half its value.
half3 DecodeLightmapDoubleLDR(half4 texel, half4 decode) { return texel.rgb * decode.x; }

// A baked texel in the project's encoding.
half3 DecodeLightmap(half4 texel, half4 decode) {
#if defined(UNITY_LIGHTMAP_RGBM_ENCODING)
    return DecodeLightmapRGBM(texel, decode);
#elif defined(UNITY_LIGHTMAP_DLDR_ENCODING)
    return DecodeLightmapDoubleLDR(texel, decode);
#else
    return texel.rgb;
#endif
}
half3 DecodeLightmap(half4 texel) { return DecodeLightmap(texel, unity_Lightmap_HDR); }

// A texel of the real-time map.
half3 DecodeRealtimeLightmap(half4 texel) {
    return pow(texel.rgb * texel.a * unity_DynamicLightmap_HDR.x, unity_DynamicLightmap_HDR.y);
}

// Shades decoded light by half-Lambert against the direction that it mostly came from.
half3 DecodeDirectionalLightmap(half3 light, half4 direction, half3 normal) {
    return light * (0.5 + dot(direction.xyz - 0.5, normal)) / max(direction.w, 1e-4);
}
