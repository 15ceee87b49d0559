// Reading normal maps and height maps.

// The unit normal with this x and y that points out of the surface.
half3 shaderlab_NormalFromSlope(half2 slope) { return half3(slope, sqrt(1 - saturate(dot(slope, slope)))); }

// A texel with x in alpha and y in green.
half3 UnpackNormalDXT5nm(half4 texel) { return shaderlab_NormalFromSlope(texel.ag * 2 - 1); }

// A texel with x in red or alpha, the other being 1, and y in green.
half3 UnpackNormalmapRGorAG(half4 texel) {
    return shaderlab_NormalFromSlope(half2(texel.r * texel.a, texel.g) * 2 - 1);
}

// A texel in the project's encoding.
half3 UnpackNormal(half4 texel) {
#ifdef UNITY_NO_DXT5nm
    return texel.rgb * 2 - 1;
#else
    return UnpackNormalmapRGorAG(texel);
#endif
}

// The same with its slope multiplied.
half3 UnpackNormalWithScale(half4 texel, float strength) {
    return shaderlab_NormalFromSlope(UnpackNormal(texel).xy * strength);
}

// How far to shift texture coordinates for a height from 0 to 1, seen along a tangent-space direction.
float2 ParallaxOffset(half height, half amplitude, half3 toEye) {
    float3 view = normalize(toEye);
    return (height - 0.5) * amplitude * view.xy / (view.z + 0.42);
}
