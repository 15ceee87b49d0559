// The Standard shader's forward programs. Fog travels in the w of `eyeVec`.

// A fragment of the base pass.
struct VertexOutputForwardBase {
    UNITY_POSITION(pos);
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
    half4 ambientOrLightmapUV : TEXCOORD5;
    UNITY_LIGHTING_COORDS(6, 7)
#ifdef _PARALLAXMAP
    float3 posWorld : TEXCOORD8;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The base pass's vertex program.
VertexOutputForwardBase vertForwardBase(VertexInput v) {
    SHADERLAB_BEGIN_STANDARD_VERTEX(VertexOutputForwardBase);
    SHADERLAB_PACK_BASE_FRAME(result, v, position);
    result.ambientOrLightmapUV = VertexGIForward(v, position, result.tangentToWorldAndPackedData[2].xyz);
    UNITY_TRANSFER_LIGHTING(result, v.uv1);
    UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(result, result.pos);
    UNITY_TRANSFER_INSTANCE_ID(v, result);
    return result;
}

// Its fragment program, without and with a semantic.
half4 fragForwardBaseInternal(VertexOutputForwardBase i) {
    UNITY_SETUP_INSTANCE_ID(i);
    UNITY_APPLY_DITHER_CROSSFADE(i.pos.xy);
    FRAGMENT_SETUP(surface)
    UNITY_LIGHT_ATTENUATION(share, i, surface.posWorld)
    UnityGI gi = FragmentGI(surface, Occlusion(i.tex.xy), i.ambientOrLightmapUV, share, MainLight());
    half4 color = shaderlab_ShadeSurface(surface, gi.light, gi.indirect) + half4(Emission(i.tex.xy), 0);
    UNITY_APPLY_FOG(i.eyeVec.w, color);
    return OutputForward(color, surface.alpha);
}
half4 fragForwardBase(VertexOutputForwardBase fragment) : SV_Target { return fragForwardBaseInternal(fragment); }

// A fragment of the pass for each further light.
struct VertexOutputForwardAdd {
    UNITY_POSITION(pos);
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndLightDir[3] : TEXCOORD2;
    float3 posWorld : TEXCOORD5;
    UNITY_LIGHTING_COORDS(6, 7)
#ifdef _PARALLAXMAP
    half3 viewDirForParallax : TEXCOORD8;
#endif
};

// That pass's vertex program.
VertexOutputForwardAdd vertForwardAdd(VertexInput v) {
    SHADERLAB_BEGIN_STANDARD_VERTEX(VertexOutputForwardAdd);
    result.posWorld = position;
    float3 toLight = UnityWorldSpaceLightDir(position);
#ifndef USING_DIRECTIONAL_LIGHT
    toLight = NormalizePerVertexNormal(toLight);
#endif
    shaderlab_PackFrame(v, toLight, result.tangentToWorldAndLightDir);
#ifdef _PARALLAXMAP
    result.viewDirForParallax = shaderlab_TangentToEye(v);
#endif
    UNITY_TRANSFER_LIGHTING(result, v.uv1);
    UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(result, result.pos);
    return result;
}

// Its fragment program, without and with a semantic.
half4 fragForwardAddInternal(VertexOutputForwardAdd i) {
    UNITY_APPLY_DITHER_CROSSFADE(i.pos.xy);
    FRAGMENT_SETUP_FWDADD(surface)
    UNITY_LIGHT_ATTENUATION(share, i, surface.posWorld)
    half4 color = shaderlab_ShadeSurface(surface, AdditiveLight(IN_LIGHTDIR_FWDADD(i), share), ZeroIndirect());
    UNITY_APPLY_FOG_COLOR(i.eyeVec.w, color, half4(0, 0, 0, 0));
    return OutputForward(color, surface.alpha);
}
half4 fragForwardAdd(VertexOutputForwardAdd fragment) : SV_Target { return fragForwardAddInternal(fragment); }
