// Grass that waves, faces the camera and fades with distance.

float3 _CameraUp, _CameraRight;  // The camera's axes, in the terrain's space.
float4 _CameraPosition;          // Its place, and one over the squared draw distance.
float4 _WaveAndDistance;         // Phase, frequency, amplitude, squared draw distance.
fixed4 _WavingTint;              // The colour of a wave's crest.

// Rough sine and cosine, as the phase runs from 0 to 1 over about a turn from -pi.
// The coefficients are not quite Taylor's; grass moves as it does because of them.
void FastSinCos(float4 phase, out float4 sine, out float4 cosine) {
    float4 x = 6.408849 * phase - 3.1415927;
    float4 xx = x * x;
    sine = x * (1 + xx * (-0.16161616 + xx * (0.0083333 - xx * 0.00019841)));
    cosine = 1 + xx * (-0.5 + xx * (0.041666666 - xx * 0.0013640873));
}

float shaderlab_GrassSquaredDistance(float3 place) {
    float3 away = place - _CameraPosition.xyz;
    return dot(away, away);
}

// Sways a vertex by four waves. Returns its tinted colour, with the fade in alpha.
fixed4 TerrainWaveGrass(inout float4 vertex, float sway, fixed4 color) {
    float4 phase = vertex.x * float4(0.012, 0.02, 0.06, 0.024) + vertex.z * float4(0.006, 0.02, 0.02, 0.05);
    float4 crest, unused;
    FastSinCos(frac(phase * _WaveAndDistance.y + _WaveAndDistance.x * float4(1.2, 2, 1.6, 4.8)), crest, unused);
    crest *= crest;
    crest *= crest;
    float2 push = float2(dot(crest, float4(0.024, 0.04, -0.12, 0.096)), dot(crest, float4(0.006, 0.02, -0.02, 0.1)));
    vertex.xz -= push * sway * _WaveAndDistance.z;
    fixed3 tint = lerp(0.5, _WavingTint.rgb, 0.7 * dot(crest, normalize(float4(1, 1, 0.4, 0.2))));
    float spare = _WaveAndDistance.w - shaderlab_GrassSquaredDistance(vertex.xyz);
    return fixed4(2 * tint * color.rgb, saturate(2 * spare * _CameraPosition.w));
}

// Spreads a corner across the view, unless it is too far to draw.
void TerrainBillboardGrass(inout float4 vertex, float2 corner) {
    if (shaderlab_GrassSquaredDistance(vertex.xyz) <= _WaveAndDistance.w)
        vertex.xyz += _CameraRight * corner.x + _CameraUp * corner.y;
}

// Vertex functions of surface shaders, for meshes and for billboards.
void WavingGrassVert(inout appdata_full blade) {
    blade.color = TerrainWaveGrass(blade.vertex, blade.color.a * _WaveAndDistance.z, blade.color);
}
void WavingGrassBillboardVert(inout appdata_full blade) {
    TerrainBillboardGrass(blade.vertex, blade.tangent.xy);
    blade.color = TerrainWaveGrass(blade.vertex, blade.tangent.y, blade.color);
}
