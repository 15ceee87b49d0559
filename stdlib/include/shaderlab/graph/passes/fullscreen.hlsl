// One triangle over the screen. A pixel's position and normal are those of the scene behind it.
#pragma vertex SG_VertexProgram
#pragma fragment SG_FragmentProgram

struct SG_Varyings {
    float4 positionCS : SV_POSITION;
    float2 uv : TEXCOORD0;
};

SG_Varyings SG_VertexProgram(uint vertexID : SV_VertexID) {
    SG_Varyings result = {GetFullScreenTriangleVertexPosition(vertexID), GetFullScreenTriangleTexCoord(vertexID)};
    return result;
}

SG_Inputs SG_InputsAt(float2 uv) {
    SG_Inputs IN = (SG_Inputs)0;
    float depth = SampleSceneDepth(uv);
#if !UNITY_REVERSED_Z
    depth = lerp(UNITY_NEAR_CLIP_VALUE, 1, depth);
#endif
    IN.positionWS = ComputeWorldSpacePosition(uv, depth, UNITY_MATRIX_I_VP);
    IN.viewWS = SG_Unit(SG_ToEye(ComputeWorldSpacePosition(uv, 0.5, UNITY_MATRIX_I_VP)));
    IN.normalWS = SampleSceneNormals(uv);
    IN.tangentWS = float3(0, 1, 0);
    IN.bitangentWS = cross(IN.tangentWS, IN.normalWS);
    SG_AddObjectSpace(IN);
    IN.screenUV = uv;
    IN.screenPosition = IN.uv0 = float4(uv, 0, 1);
    IN.color = 1;
    IN.isFront = true;
    return IN;
}

#define SG_DEPTH_FROM_EYE(surface) (1 / max(surface.FullscreenEyeDepth, 1e-9) - _ZBufferParams.w) / _ZBufferParams.z
#define SG_DEPTH_FROM_LINEAR01(surface) \
    (1 / max(surface.FullscreenLinear01Depth, 1e-9) - _ZBufferParams.y) / _ZBufferParams.x
#define SG_DEPTH_FROM_RAW(surface) surface.FullscreenRawDepth

struct SG_Fragment {
    float4 color : SV_Target;
#ifdef SG_DEPTH
    float depth : SV_Depth;
#endif
};

SG_Fragment SG_FragmentProgram(SG_Varyings pixel) {
    SG_Inputs IN = SG_InputsAt(pixel.uv);
    SG_Surface surface = SG_DefaultSurface(IN);
    DescribeSurface(IN, surface);
    SG_Fragment result;
    result.color = float4(surface.BaseColor, surface.Alpha);
#ifdef SG_DEPTH
    result.depth = SG_DEPTH(surface);
#endif
    return result;
}
