// Shapes round the middle of the unit square, with edges a pixel wide.

#define SG_PI 3.14159265359

// 1 where a measure is below 1.
float SG_Inside(float measure) { return saturate((1 - measure) / fwidth(measure)); }

float SG_Rectangle(float2 uv, float2 size) {
    float2 beyond = abs(2 * uv - 1) - size, covered = saturate(1 - beyond / fwidth(beyond));
    return min(covered.x, covered.y);
}

// The share of the pixel that it covers.
float SG_FilteredRectangle(float2 uv, float2 size) {
    float2 at = 2 * uv - 1, pixel = min(fwidth(at), 0.5);
    float2 covered = min(saturate(0.5 + (size - abs(at)) / pixel), 2 * size / pixel);
    return covered.x * covered.y;
}

float SG_RoundedRectangle(float2 uv, float2 size, float radius) {
    float corner = max(min(2 * abs(radius), min(abs(size.x), abs(size.y))), 1e-5);
    float measure = length(max(abs(2 * uv - 1) - size + corner, 0)) / corner;
    return saturate((1 - measure) / max(fwidth(measure), 1e-5));
}

// A side lies along the bottom.
float SG_Polygon(float2 uv, float sides, float2 size) {
    float wedge = 2 * SG_PI / sides;
    float2 at = (2 * uv - 1) / (size * cos(wedge / 2));
    float angle = atan2(at.x, -at.y);
    return SG_Inside(length(at) * cos(angle - wedge * floor(angle / wedge + 0.5)));
}

float SG_RoundedPolygon(float2 uv, float2 size, float sides, float roundness) {
    float toCorner = SG_PI / floor(abs(sides));
    float curved = toCorner * clamp(roundness, 1e-6, 1), straight = toCorner - curved;
    float2 at = (2 * uv - 1) / (size == 0 ? 1e-6 : size) / cos(toCorner);
    // From the middle of the nearest side.
    float angle = abs(fmod(atan2(at.y, at.x) + 2.5 * SG_PI + toCorner, 2 * toCorner) - toCorner);
    // The law of cosines gives the distance to the corner's arc.
    float inset = tan(straight) / tan(toCorner), toCenter = inset / cos(toCorner), radius = 1 - inset;
    float turn = toCorner * (toCorner - angle) / curved;
    float toArc = sqrt(toCenter * toCenter + radius * radius + 2 * toCenter * radius * cos(turn));
    return SG_Inside(length(at) * (angle > straight ? 1 / toArc : cos(angle)));
}

// 0 and 1 on alternate squares, and grey where they are too small to see.
float SG_Checker(float2 uv, float2 frequency) {
    float2 at = (uv + 0.5) * frequency, right = ddx(at), up = ddy(at), pixel = sqrt(right * right + up * up);
    float2 side = clamp(0.35 * (4 * abs(frac(at + 0.25) - 0.5) - 1) / pixel, -1, 1);
    return saturate(0.5 + side.x * side.y * sqrt(saturate(1.1 - max(pixel.x, pixel.y))) / 2);
}
