Shader "Stdlib/standard_core" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#define _NORMALMAP 1
#define _DETAIL_MULX2 1
#define _EMISSION 1
#define _PARALLAXMAP 1
#define _ALPHABLEND_ON 1
#define _GLOSSYREFLECTIONS_OFF 1
#define LIGHTPROBE_SH 1
#define UNITY_PASS_FORWARDBASE 1
#define DYNAMICLIGHTMAP_OFF 1
#define UNITY_PASS_META 1
#include "expect.cginc"
#include "UnityStandardCoreForward.cginc"
#include "UnityStandardMeta.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    SET_PROBES
    _Color = T; _EmissionColor = 0.1 * T; _SpecColor = 0.3 * T; _Metallic = 0.3; _Glossiness = 0.6; _Parallax = 0.1;
    _BumpScale = 0.5; _DetailNormalMapScale = 0.25; _OcclusionStrength = 0.5; _UVSec = 1;
    _MainTex_ST = float4(2, 3, 0.1, 0.2); _DetailAlbedoMap_ST = float4(4, 5, 0.3, 0.4);
    _LightColor0 = 0.8; _WorldSpaceLightPos0 = float4(L, 0); unity_IndirectSpecColor = T;
    VertexInput vertex = (VertexInput)0;
    vertex.vertex = float4(P, 1); vertex.normal = N; vertex.tangent = half4(V, 1); vertex.uv0 = T.xy; vertex.uv1 = T.zw;
    EXPECT(TexCoords(vertex), float4(1.7, 1.25, 2.7, 4.9));
    EXPECT(Parallax(T, V), float4(0.78594, 0.35, 0.58594, 0.9));
    EXPECT(float4(Albedo(T), Alpha(0)), float4(0.16982, 0.074295, 0.12736, 0.45));
    EXPECT(float4(Emission(0), Occlusion(0) + 2 * DetailMask(0)), float4(0.017123, 0.0074914, 0.012842, 1.607));
    EXPECT(SpecularGloss(0), float4(0.24, 0.105, 0.18, 0.6));
    EXPECT(float4(MetallicGloss(0), MetallicRough(0)), float4(0.3, 0.6, 0.3, 0.4));
    EXPECT(NormalInTangentSpace(T), float3(-0.46009, -0.33479, 0.81608));
    EXPECT(MetallicSetup(T).diffColor + 2 * SpecularSetup(T).diffColor + 3 * RoughnessSetup(T).smoothness,
           float3(1.5722, 1.3629, 1.4792));
    EXPECT(UnityLightmappingAlbedo(C, T.rgb, 0.3), float3(0.896, 0.48575, 0.347));
    EXPECT(fragForwardBase(vertForwardBase(vertex)), float4(0.20212, 0.06048, 0.1303, 0.45));
    EXPECT(fragForwardAdd(vertForwardAdd(vertex)), float4(0.071167, 0.031136, 0.053375, 0.45));
    EXPECT(fragBase(vertBase(vertex)) + 2 * fragAdd(vertAdd(vertex)), float4(0.34445, 0.12275, 0.23705, 1.35));
    half4 target0, target1, target2, light;
    fragDeferred(vertDeferred(vertex), target0, target1, target2, light);
    EXPECT(light + 2 * target0 + 3 * target1 + 5 * target2, float4(4.5739, 6.4181, 4.332, 9.014));
    unity_MetaFragmentControl = bool4(true, false, false, false); unity_OneOverOutputBoost = 1; unity_MaxOutputValue = 1;
    EXPECT(frag_meta(vert_meta(vertex)), float4(0.14826, 0.064865, 0.1112, 1));
}
ENDHLSL
    } }
}
