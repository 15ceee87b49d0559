// Making and combining normals.

// These keep the texel's alpha.
float4 SG_UnpackNormal(float4 texel) { return float4(UnpackNormal(texel), texel.a); }
float4 SG_UnpackObjectNormal(float4 texel) { return float4(2 * texel.rgb - 1, texel.a); }

// A detail over a base: by adding their slopes, or by turning the detail as the base is turned.
float3 SG_AddNormal(float3 base, float3 detail) { return SG_Unit(float3(base.xy + detail.xy, base.z * detail.z)); }
float3 SG_ReorientNormal(float3 base, float3 detail) {
    float3 axis = float3(base.xy, base.z + 1), mirrored = float3(-detail.xy, detail.z);
    return axis * dot(axis, mirrored) / axis.z - mirrored;
}

// In the world, from Mikkelsen's surface gradient.
float3 SG_NormalFromHeight(SG_Inputs IN, float height, float strength) {
    float3 right = ddx(IN.positionWS), up = ddy(IN.positionWS);
    float3 acrossUp = cross(up, IN.normalWS), acrossRight = cross(IN.normalWS, right);
    float area = dot(right, acrossUp);
    float3 slope = (ddx(height) * acrossUp + ddy(height) * acrossRight) / max(abs(area), 1.192093e-15);
    return SG_Unit(IN.normalWS - strength * (area < 0 ? -slope : slope));
}

// In tangent space, from the heights in a texture's red.
#define SG_NormalFromTexture(map, by, uv, offset, strength) \
    SG_NormalFromHeights(map.tex, by.samplerstate, SG_Tile(map, uv), offset, strength)
float3 SG_NormalFromHeights(Texture2D map, SamplerState state, float2 uv, float offset, float strength) {
    float2 apart = float2(offset * offset * offset / 10, 0);
    float2 further = float2(map.Sample(state, uv + apart.xy).r, map.Sample(state, uv + apart.yx).r);
    return normalize(float3(strength * (map.Sample(state, uv).r - further), 1));
}

// Three normal maps over a normal, in that normal's space.
#define SG_TriplanarNormal(map, by, ...) SG_TriplanarNormalWith(map.tex, by.samplerstate, __VA_ARGS__)
float3 SG_PlaneNormal(float4 texel, float3 normal) {
    float3 detail = UnpackNormal(texel);
    return float3(detail.xy + normal.xy, abs(detail.z) * normal.z);
}
float3 SG_TriplanarNormalWith(Texture2D map, SamplerState state, float3 at, float3 normal, float sharpness) {
    return mul(SG_PlaneWeights(normal, sharpness), float3x3(SG_PlaneNormal(map.Sample(state, at.zy), normal.zyx).zyx,
                                                            SG_PlaneNormal(map.Sample(state, at.xz), normal.xzy).xzy,
                                                            SG_PlaneNormal(map.Sample(state, at.xy), normal)));
}
