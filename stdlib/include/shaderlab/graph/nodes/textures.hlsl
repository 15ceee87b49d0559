// Sampling. Each function takes a sampler, or a texture whose sampler it is to use, and so each is a macro.

// With the texture's tiling and offset.
float2 SG_Tile(UnityTexture2D map, float2 uv) { return uv * map.scaleTranslate.xy + map.scaleTranslate.zw; }
#define SG_Sample(map, by, uv) SAMPLE_TEXTURE2D(map.tex, by.samplerstate, SG_Tile(map, uv))
#define SG_SampleLevel(map, by, uv, level) map.tex.SampleLevel(by.samplerstate, SG_Tile(map, uv), level)
#define SG_SampleBias(map, by, uv, bias) map.tex.SampleBias(by.samplerstate, SG_Tile(map, uv), bias)
#define SG_SampleGrad(map, by, uv, right, up) map.tex.SampleGrad(by.samplerstate, SG_Tile(map, uv), right, up)

UnityTexture2D SG_WithoutTiling(UnityTexture2D map) {
    map.scaleTranslate = float4(1, 1, 0, 0);
    return map;
}

// The red of the four texels round a point. WebGL has no instruction for it.
#define SG_Gather(map, by, uv, offset) SG_GatherWith(map, by.samplerstate, uv, offset)
float4 SG_GatherWith(UnityTexture2D map, SamplerState state, float2 uv, float2 offset) {
    float4 corners = (floor(uv * map.texelSize.zw - 0.5) + trunc(offset)).xyxy + float4(0.5, 0.5, 1.5, 1.5);
    corners *= map.texelSize.xyxy;
    return float4(map.tex.SampleLevel(state, corners.xw, 0).r, map.tex.SampleLevel(state, corners.zw, 0).r,
                  map.tex.SampleLevel(state, corners.zy, 0).r, map.tex.SampleLevel(state, corners.xy, 0).r);
}

// The level that a sample would read. The clamp is to a full chain of mipmaps.
float SG_MipLevel(UnityTexture2D map, float2 uv) {
    return log2(max(length(ddx(uv) * map.texelSize.zw), length(ddy(uv) * map.texelSize.zw)));
}
float SG_ClampedMipLevel(UnityTexture2D map, float2 uv) {
    return clamp(SG_MipLevel(map, uv), 0, floor(log2(max(map.texelSize.z, map.texelSize.w))));
}

// The weights of the three planes. The power is limited, so that they cannot all be zero.
float3 SG_PlaneWeights(float3 normal, float sharpness) {
    float3 weights = pow(max(abs(normal), 5.960464478e-8), min(sharpness, 158));
    return weights / (weights.x + weights.y + weights.z);
}

#define SG_Triplanar(map, by, at, normal, sharpness) SG_TriplanarWith(map.tex, by.samplerstate, at, normal, sharpness)
float4 SG_TriplanarWith(Texture2D map, SamplerState state, float3 at, float3 normal, float sharpness) {
    return mul(SG_PlaneWeights(normal, sharpness),
               float3x4(map.Sample(state, at.zy), map.Sample(state, at.xz), map.Sample(state, at.xy)));
}

// Shifts the coordinates by the height that they first meet. The amplitude is in hundredths.
#define SG_Parallax(IN, map, by, channel, uv, amplitude) \
    SG_ParallaxStep(IN, SG_Tile(map, uv), SG_Sample(map, by, uv)[channel], amplitude)
float2 SG_ParallaxStep(SG_Inputs IN, float2 uv, float height, float amplitude) {
    float3 toEye = normalize(SG_DirectionToTangent(IN.viewWS, IN));
    return uv + (height - 0.5) * amplitude / 100 * toEye.xy / (toEye.z + 0.42);
}

// Where the eye's ray meets the heights: its coordinates, and how far it has gone past the surface.
#define SG_ParallaxOcclusion(IN, map, by, ...) SG_ParallaxOcclusionWith(IN, map, by.samplerstate, __VA_ARGS__)
float3 SG_ParallaxOcclusionWith(SG_Inputs IN, UnityTexture2D map, SamplerState state, int channel, float2 uv,
                                float amplitude, float steps, float2 tiling, float2 offset, float2 size, float level,
                                float lastLevel) {
    float3 toEye = SG_DirectionToTangent(IN.viewWS, IN) *
                   float3(length(UNITY_MATRIX_I_M[0].xyz), length(UNITY_MATRIX_I_M[2].xyz), 1);
    float depth = amplitude / 50 / (abs(tiling.x) + abs(tiling.y));
    float2 start = SG_Tile(map, uv * tiling + offset), reach = -toEye.xy * depth * tiling / size / toEye.z;
#define SG_HEIGHT_UNDER(ray) map.tex.SampleLevel(state, start + (1 - (ray)) * reach, level)[channel]
    // Each is a height of the ray, and how far that is above the map. March until they bracket the hit.
    int count = clamp(steps, 1, 256);
    float2 above = float2(1, 1 - SG_HEIGHT_UNDER(1)), below = above;
    for (int i = 1; i <= count + 1; i++) {
        above = below;
        below.x = 1 - (float)i / count;
        below.y = below.x - SG_HEIGHT_UNDER(below.x);
        if (below.y < 0) break;
    }
    float2 hit = 0;
    for (int j = 0; j < 3; j++) {
        hit.x = (above.x * below.y - below.x * above.y) / (below.y - above.y);
        hit.y = hit.x - SG_HEIGHT_UNDER(hit.x);
        if (abs(hit.y) <= 0.01) break;
        if (hit.y < 0) below = hit;
        else above = hit;
    }
#undef SG_HEIGHT_UNDER
    return float3(start + (1 - hit.x) * reach * (1 - saturate(level - lastLevel)),
                  depth * (1 - hit.x + hit.y) / max(toEye.z, 1e-4));
}
