// The ShadowCollector pass of old shaders, which draws cascaded shadows into a screen-sized texture.

#ifndef SHADOWMAPSAMPLER_DEFINED
UNITY_DECLARE_SHADOWMAP(_ShadowMapTexture);
#endif

// Light in red, depth in blue and alpha, for a world position with its view depth in w.
float4 shaderlab_CollectShadow(float4 place) {
    float4 inside;
#ifdef SHADOWS_SPLIT_SPHERES
    for (int ball = 0; ball < 4; ball++) {
        float3 away = place.xyz - unity_ShadowSplitSpheres[ball].xyz;
        inside[ball] = dot(away, away) < unity_ShadowSplitSqRadii[ball];
    }
    inside.yzw = saturate(inside.yzw - inside.xyz);
    float reach = distance(place.xyz, unity_ShadowFadeCenterAndType.xyz);
#else
    inside = place.w >= _LightSplitsNear && place.w < _LightSplitsFar;
    float reach = place.w;
#endif
    float3 at = 0;
    for (int cascade = 0; cascade < 4; cascade++)
        at += inside[cascade] * mul(unity_WorldToShadow[cascade], float4(place.xyz, 1)).xyz;
    float light = lerp(_LightShadowData.x, 1, UNITY_SAMPLE_SHADOW(_ShadowMapTexture, at));
    float fade = saturate(reach * _LightShadowData.z + _LightShadowData.w);
    return float4(saturate(light + fade), 1, EncodeFloatRG(1 - place.w * _ProjectionParams.w));
}

// The output struct's members, the vertex program's work and the end of the fragment program.
#define V2F_SHADOW_COLLECTOR float4 pos : SV_POSITION; float4 _WorldPosViewZ : TEXCOORD4
#define TRANSFER_SHADOW_COLLECTOR(result) \
    result.pos = UnityObjectToClipPos(v.vertex); \
    result._WorldPosViewZ = float4(mul(unity_ObjectToWorld, v.vertex).xyz, -UnityObjectToViewPos(v.vertex).z);
#define SHADOW_COLLECTOR_FRAGMENT(fragment) return shaderlab_CollectShadow(fragment._WorldPosViewZ);
