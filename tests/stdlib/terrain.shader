Shader "Stdlib/terrain" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityBuiltin3xTreeLibrary.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    SET_PROBES
    _WaveAndDistance = float4(0.3, 20, 0.7, 30); _WavingTint = T; _CameraPosition = float4(1, 2, 3, 0.01);
    _CameraRight = V; _CameraUp = L; _Wind = T; _Time.y = 1.3; _TreeInstanceScale = 1 + T; _TreeInstanceColor = T;
    _SquashAmount = 0.4; _SquashPlaneNormal = float4(N, 0.2); _TerrainEngineBendTree = unity_MatrixV; _Color = 0.5;
    _TreeBillboardCameraPos = T; _TreeBillboardCameraFront = T.yzwx; _TreeBillboardCameraUp = T.zwxy;
    _TreeBillboardCameraRight = V; _TreeBillboardDistances = 50;
    appdata_full start = (appdata_full)0, plant;
    start.vertex = float4(P, 1); start.normal = N; start.tangent = float4(V, 0); start.color = T; start.texcoord1 = T.wzyx;
    plant = start; WavingGrassVert(plant);
    EXPECT(plant.vertex + 2 * plant.color, float4(2.4684, -0.12371, 2.407, 1.7393));
    plant = start; WavingGrassBillboardVert(plant);
    EXPECT(plant.vertex + 2 * plant.color, float4(2.771, -0.11178, 2.9077, 1.8231));
    float4 sine, cosine; FastSinCos(T, sine, cosine);
    EXPECT(sine + 2 * cosine, float4(0.13925, 0.45953, 2.1737, -1.2594));
    plant = start; TerrainAnimateTree(plant.vertex, 0.3);
    EXPECT(plant.vertex, float4(0.71016, -1.1787, 0.57156, 1));
    plant = start; TerrainBillboardTree(plant.vertex, -T.xy, 0.4);
    EXPECT(plant.vertex, float4(0.113, -0.2395, 0.972, 1));
    plant = start; ExpandBillboard(unity_MatrixV, plant.vertex, plant.normal, plant.tangent);
    EXPECT(plant.vertex + 2 * plant.tangent + 3 * plant.normal.xyzz, float4(1.7005, 0.27566, 1.2664, -1.7216));
    EXPECT(SmoothTriangleWave(T), float4(0.352, 0.784, 0.896, 0.104));
    EXPECT(AnimateVertex(start.vertex, N, T), float4(1.9183, 0.42334, 2.3347, 1));
    plant = start; TreeVertBark(plant);
    EXPECT(plant.vertex + 2 * plant.color, float4(2.1226, -0.59924, 1.9357, 2.8));
    plant = start; plant.tangent.w = 1; TreeVertLeaf(plant);
    EXPECT(plant.vertex + 2 * plant.color, float4(2.1226, -0.59924, 1.9357, 2.8));
    _LightColor0 = 0.8; _WorldSpaceLightPos0 = float4(-L, 0); _TranslucencyColor = C; _TranslucencyViewDependency = 0.4;
    LeafSurfaceOutput leaf = {C, N, 0, 0, 0, 0.6, 0.1, 0.7, 0.9};
    EXPECT(LightingTreeLeaf(leaf, half3(0.8, -0.6, 0), V, 0.5), float4(0.11205, 0.064046, 0.032046, 0.9));
    EXPECT(ShadeTranslucentMainLight(start.vertex, N), float3(0.52917, 0.30238, 0.15119));
    EXPECT(ShadeTranslucentLights(start.vertex, N), float3(0.8008, 1.0084, 0.91239));
    EXPECT(float3(ScreenDitherToAlpha(3, 5, 0.5), ScreenDitherToAlpha(14, 1, 0.5), ScreenDitherToAlpha(1, 0, 0.5)),
           float3(0.64844, 0.76953, 0.66797));
    _ScreenParams.xy = 64;
    EXPECT(ComputeAlphaCoverage(T, 0.5), 0.54297);
}
ENDHLSL
    } }
}
