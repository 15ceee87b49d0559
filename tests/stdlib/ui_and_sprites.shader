Shader "Stdlib/ui_and_sprites" {
    Properties { _Grey ("", 2D) = "gray" {} }
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityUI.cginc"
#include "UnitySprites.cginc"
sampler2D _Grey;

void checkAll(float4 pixel) {
    EXPECT(float2(UnityGet2DClipping(0.5, float4(0, 0, 1, 1)), UnityGet2DClipping(float2(0.5, 2), float4(0, 0, 1, 1))),
           float2(1, 0));
    EXPECT(UnityGetUIDiffuseColor(0, _Grey, _Grey, T), float4(1.014, 0.56404, 0.81404, 1.114));
    EXPECT(UIGammaToLinear(half3(0.05, 0.3, 0.9)), float3(0.0040855, 0.073728, 0.78484));
    EXPECT(UnityFlipSprite(P, half2(-1, 1)), float4(-0.3, -0.7, 1.1, 1));
    SET_POSE
    _Color = T; _RendererColor = 0.5; _Flip = half2(1, -1);
    appdata_t corner = {P, 1, C, 0.5, T.xy};
    EXPECT(SpriteVert(corner).vertex, float4(11.169, 4.996, 0.0585, 4.415));
    EXPECT(SpriteFrag(SpriteVert(corner)), float4(0.0067423, 0.0016856, 0.0014448, 0.1125));
}
ENDHLSL
    } }
}
