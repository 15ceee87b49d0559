// Noise. The hashes' constants are Unity's, for they decide the picture. A legacy hash is in floating point, and so
// differs a little between devices.

// Two numbers from 0 to 1 for a point of the lattice.
float2 SG_IntegerHash(float2 cell) {
    uint2 bits = (uint2)(int2)round(cell);
    uint second = bits.y ^ 1103515245u, first = (bits.x + second) * second;
    first = (first ^ first >> 5) * 0x27d4eb2du;
    return (uint2(first, second ^ first << 3) >> 8) / 16777215.0;
}

float SG_SineHash(float2 seed) { return frac(43758.5453 * sin(dot(seed, float2(12.9898, 78.233)))); }

float SG_CornerValue(float2 cell, bool isLegacy) { return isLegacy ? SG_SineHash(cell) : SG_IntegerHash(cell).x; }

float SG_ValueNoise(float2 at, bool isLegacy) {
    float2 cell = floor(at), share = smoothstep(0, 1, frac(at));
    float2 left = float2(SG_CornerValue(cell, isLegacy), SG_CornerValue(cell + float2(0, 1), isLegacy));
    float2 right = float2(SG_CornerValue(cell + float2(1, 0), isLegacy), SG_CornerValue(cell + 1, isLegacy));
    float2 rows = lerp(left, right, share.x);
    return lerp(rows.x, rows.y, share.y);
}

// Three octaves, of which `at` gives the finest.
float SG_SimpleNoise(float2 at, bool isLegacy) {
    return SG_ValueNoise(at, isLegacy) / 8 + SG_ValueNoise(at / 2, isLegacy) / 4 + SG_ValueNoise(at / 4, isLegacy) / 2;
}

float SG_Permute(float value) { return (34 * value + 1) * value % 289; }

// The height at `within` of the slope that a corner of the cell has.
float SG_CornerSlope(float2 cell, float2 within, float2 corner, bool isLegacy) {
    float2 wrapped = (cell + corner) % 289;
    float hash = isLegacy ? 2 * frac(SG_Permute(SG_Permute(wrapped.x) + wrapped.y) / 41) - 1
                          : SG_IntegerHash(cell + corner).x;
    return dot(normalize(float2(hash - floor(hash + 0.5), abs(hash) - 0.5)), within - corner);
}

float SG_GradientNoise(float2 at, bool isLegacy) {
    float2 cell = floor(at), within = frac(at);
    float2 share = within * within * within * (10 + within * (6 * within - 15));
    float2 below = float2(SG_CornerSlope(cell, within, 0, isLegacy), SG_CornerSlope(cell, within, float2(1, 0), isLegacy));
    float2 above = float2(SG_CornerSlope(cell, within, float2(0, 1), isLegacy), SG_CornerSlope(cell, within, 1, isLegacy));
    float2 columns = lerp(below, above, share.y);
    return 0.5 + lerp(columns.x, columns.y, share.x);
}

// The distance to the nearest cell's point, and a number for that cell.
float2 SG_Voronoi(float2 at, float angle, bool isLegacy) {
    float2 nearest = float2(8, 0);
    for (int i = 0; i < 9; i++) {
        float2 neighbor = float2(i % 3, i / 3) - 1, cell = floor(at) + neighbor;
        float2 hash = isLegacy ? frac(sin(mul(cell, float2x2(15.27, 47.63, 99.41, 89.98)))) : SG_IntegerHash(cell);
        float2 site = 0.5 + float2(sin(angle * hash.y), cos(angle * hash.x)) / 2;
        float reach = distance(neighbor + site, frac(at));
        if (reach < nearest.x) nearest = float2(reach, site.x);
    }
    return nearest;
}

// A Bayer matrix of four by four pixels.
float SG_DitherThreshold(float2 screenUV) {
    uint2 pixel = (uint2)(screenUV * _ScreenParams.xy);
    uint mixed = pixel.x ^ pixel.y;
    return (1 + 8 * (mixed & 1) + 4 * (pixel.x & 1) + (mixed & 2) + (pixel.x & 2) / 2) / 17.0;
}
