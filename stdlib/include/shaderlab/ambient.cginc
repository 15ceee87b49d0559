// Probe lighting shared between the two stages: all of it per pixel, all per vertex on low targets,
// or else the quadratic band per vertex and the rest per pixel.

// Adds the vertex program's share to `ambient`.
half3 ShadeSHPerVertex(half3 normal, half3 ambient) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    return ambient;
#elif UNITY_STANDARD_SIMPLE || SHADER_TARGET < 30
    return ambient + max(ShadeSH9(half4(normal, 1)), 0);
#elif defined(UNITY_COLORSPACE_GAMMA)
    return GammaToLinearSpace(ambient) + SHEvalLinearL2(half4(normal, 1));
#else
    return ambient + SHEvalLinearL2(half4(normal, 1));
#endif
}

half3 shaderlab_LowBands(half3 normal, float3 position) {
#if UNITY_LIGHT_PROBE_PROXY_VOLUME
    if (unity_ProbeVolumeParams.x == 1) return SHEvalLinearL0L1_SampleProbeVolume(half4(normal, 1), position);
#endif
    return SHEvalLinearL0L1(half4(normal, 1));
}

// Completes what ShadeSHPerVertex began.
half3 ShadeSHPerPixel(half3 normal, half3 ambient, float3 position) {
#if UNITY_SAMPLE_FULL_SH_PER_PIXEL
    half3 probes = shaderlab_LowBands(normal, position) + SHEvalLinearL2(half4(normal, 1));
    return SHADERLAB_FROM_LINEAR(ambient + max(probes, 0));
#elif UNITY_STANDARD_SIMPLE || SHADER_TARGET < 30
    return ambient;
#else
    return SHADERLAB_FROM_LINEAR(max(ambient + shaderlab_LowBands(normal, position), 0));
#endif
}

// Aims a reflection from a probe's centre at the spot where it meets the probe's box, if `centre.w` is set.
float3 BoxProjectedCubemapDirection(float3 reflection, float3 position, float4 centre, float4 lowest, float4 highest) {
    if (centre.w <= 0) return reflection;
    float3 way = normalize(reflection);
    float3 toWalls = ((way > 0 ? highest.xyz : lowest.xyz) - position) / way;
    return position - centre.xyz + way * min(toWalls.x, min(toWalls.y, toWalls.z));
}
