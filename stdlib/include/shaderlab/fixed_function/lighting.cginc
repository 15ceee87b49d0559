// `Lighting On`: eight lights for each vertex, in view space. Light colours arrive twice as bright as the
// fixed-function pipeline had them, and shaders make up for the halving with `double`.

#ifdef SHADERLAB_LIGHTING
half4 shaderlab_LightVertex(appdata_full v, float3 position, float3 normal, out half3 highlight) {
    half4 diffuse = SHADERLAB_DIFFUSE;
    half3 color = (SHADERLAB_EMISSION).rgb + (SHADERLAB_AMBIENT).rgb * glstate_lightmodel_ambient.rgb;
    float3 toEye = -normalize(position);
    highlight = 0;
    for (int index = 0; index < 8; index++) {
        float4 place = unity_LightPosition[index];
        float4 falloff = unity_LightAtten[index];
        float3 way = place.xyz - position * place.w;
        float squaredDistance = max(dot(way, way), 1e-6);
        way *= rsqrt(squaredDistance);
        float facing = dot(normal, way);
        if (facing <= 0 || (place.w != 0 && squaredDistance > falloff.w)) continue;
        float cone = saturate((max(dot(way, unity_SpotDirection[index].xyz), 0) - falloff.x) * falloff.y);
        half3 light = 0.5 * unity_LightColor[index].rgb * cone / (1 + squaredDistance * falloff.z);
        color += min(light * diffuse.rgb * facing, 1);
        highlight += light * saturate(pow(max(dot(normal, normalize(way + toEye)), 1e-6), 128 * SHADERLAB_SHININESS));
    }
    highlight *= (SHADERLAB_SPECULAR).rgb;
    return half4(color, diffuse.a);
}
#endif
