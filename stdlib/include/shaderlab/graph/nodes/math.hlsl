// Ranges, waves, rotations and refraction.

#define SG_Remap(value, from, to) ((to).x + (value - (from).x) * ((to).y - (to).x) / ((from).y - (from).x))
#define SG_Sawtooth(phase) (2 * (phase - floor(phase + 0.5)))
#define SG_NoisySine(phase, range) \
    (sin(phase) + lerp((range).x, (range).y, frac(43758.5453 * sin(91.2228 * (sin(phase) - sin(phase + 1))))))

// Anticlockwise.
float2 SG_Turn(float2 way, float angle) { return cos(angle) * way + sin(angle) * float2(-way.y, way.x); }

// Rodrigues' formula.
float3 SG_RotateAboutAxis(float3 way, float3 axis, float angle) {
    float3 unit = normalize(axis);
    return lerp(unit * dot(unit, way), way, cos(angle)) + sin(angle) * cross(unit, way);
}

// Twice the radius, and the angle from +y in turns of 6.28.
float2 SG_Polar(float2 way) { return float2(2 * length(way), atan2(way.x, way.y) / 6.28); }

// How far each moves a point that is `way` from the centre.
float2 SG_RadialShear(float2 way, float2 strength) { return float2(way.y, -way.x) * dot(way, way) * strength; }
float2 SG_Spherize(float2 way, float2 strength) { return way * dot(way, way) * dot(way, way) * strength; }

// The coordinates in one tile of a sheet. Tiles are counted along rows.
float2 SG_Flipbook(float2 uv, float2 tiles, float tile, bool2 isReversed) {
    float number = floor(fmod(tile + 1e-5, tiles.x * tiles.y)), row = floor((number + 0.5) / tiles.x);
    float2 cell = float2(number - row * tiles.x, row);
    return (uv + (isReversed ? tiles - 1 - cell : cell)) / tiles;
}

// Head on, from a ratio of refractive indices.
float SG_Reflectance(float ratio) { return (ratio - 1) * (ratio - 1) / ((ratio + 1) * (ratio + 1)); }

// Past the critical angle a ray is reflected, unless `isSafe`.
float3 SG_Refract(float3 ray, float3 normal, float outside, float inside, bool isSafe) {
    float ratio = max(outside, 1) / max(inside, 1), cosine = dot(ray, normal);
    float squared = 1 - ratio * ratio * (1 - cosine * cosine);
    return squared < 0 && !isSafe ? reflect(ray, normal) : ratio * ray - (ratio * cosine + sqrt(max(squared, 0))) * normal;
}

// Into a denser medium, the share that Schlick's formula lets through. Into a thinner one, Unity gives the share that
// Fresnel's equations reflect.
float SG_RefractedShare(float3 ray, float3 normal, float outside, float inside, bool isSafe) {
    float ratio = max(inside, 1) / max(outside, 1), cosine = -dot(ray, normal);
    if (ratio >= 1) return saturate((1 - SG_Reflectance(ratio)) * (1 - pow(1 - cosine, 5)));
    float squared = ratio * ratio + cosine * cosine - 1;
    if (squared < 0) return isSafe ? 0 : 1;
    float sum = sqrt(squared) + cosine, difference = sqrt(squared) - cosine;
    float across = difference / sum, along = (cosine * sum - 1) / (cosine * difference + 1);
    return across * across * (1 + along * along) / 2;
}
