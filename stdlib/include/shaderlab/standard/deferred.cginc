// The Standard shader's deferred programs.

// A fragment on its way to the G-buffer.
struct VertexOutputDeferred {
    UNITY_POSITION(pos);
    float4 tex : TEXCOORD0;
    float3 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
    half4 ambientOrLightmapUV : TEXCOORD5;
#ifdef _PARALLAXMAP
    float3 posWorld : TEXCOORD6;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The vertex program.
VertexOutputDeferred vertDeferred(VertexInput v) {
    SHADERLAB_BEGIN_STANDARD_VERTEX(VertexOutputDeferred);
    SHADERLAB_PACK_BASE_FRAME(result, v, position);
    result.ambientOrLightmapUV = VertexGIForward(v, position, result.tangentToWorldAndPackedData[2].xyz);
    UNITY_TRANSFER_INSTANCE_ID(v, result);
    return result;
}

// The fragment program. A target without high range holds light as a negative power of two.
void fragDeferred(VertexOutputDeferred i, out half4 target0 : SV_Target0, out half4 target1 : SV_Target1,
                  out half4 target2 : SV_Target2, out half4 light : SV_Target3
#ifdef SHADOWS_SHADOWMASK
                  , out half4 bakedShadows : SV_Target4
#endif
) {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_APPLY_DITHER_CROSSFADE(i.pos.xy);
    FRAGMENT_SETUP(surface)
    UnityStandardData data = {surface.diffColor, Occlusion(i.tex.xy), surface.specColor, surface.smoothness,
                              surface.normalWorld};
    UnityStandardDataToGbuffer(data, target0, target1, target2);
#ifdef UNITY_ENABLE_REFLECTION_BUFFERS
    UnityGI gi = FragmentGI(surface, data.occlusion, i.ambientOrLightmapUV, 1, DummyLight(), false);
#else
    UnityGI gi = FragmentGI(surface, data.occlusion, i.ambientOrLightmapUV, 1, DummyLight(), true);
#endif
    light = half4(shaderlab_ShadeSurface(surface, gi.light, gi.indirect).rgb + Emission(i.tex.xy), 1);
#ifndef UNITY_HDR_ON
    light.rgb = exp2(-light.rgb);
#endif
#ifdef SHADOWS_SHADOWMASK
    bakedShadows = UnityGetRawBakedOcclusions(i.ambientOrLightmapUV.xy, surface.posWorld);
#endif
}
