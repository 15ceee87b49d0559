Shader "Stdlib/custom_render_texture" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCustomRenderTexture.cginc"

void checkAll(float4 pixel) {
    EXPECT(CustomRenderTextureRotate2D(T.xy, 0.7), float2(0.3864, 0.78307));
    float3 directions = 0;
    for (int face = 0; face < 6; face++) {
        _CustomRenderTextureInfo = float4(64, 32, 1, face);
        directions += (face + 1) * (face + 1) * CustomRenderTextureComputeCubeDirection(T.xy);
    }
    EXPECT(directions, float3(4.4845, 10.63, -5.8962));
    CustomRenderTextureCenters[1] = float4(20, 10, 0, 0); CustomRenderTextureSizesAndRotations[1] = float4(16, 8, 1, 30);
    CustomRenderTextureParameters = float4(1, 0.5, 0, 0);
    float4 places = 0, coordinates = 0;
    for (uint index = 0; index < 6; index++) {
        appdata_customrendertexture corner = {6 + index};
        v2f_customrendertexture result = CustomRenderTextureVertexShader(corner);
        places += (1 << index) * float4(result.vertex.xy, result.direction.xy) / 64;
        coordinates += (1 << index) * float4(result.localTexcoord.xy, result.globalTexcoord.xy) / 64;
    }
    EXPECT(places, float4(-0.25918, -0.36429, 0.21298, -0.31839));
    EXPECT(coordinates, float4(0.6875, 0.59375, 0.3626, 0.67433));
    appdata_init_customrendertexture first = {P, 1, T.xy};
    EXPECT(InitCustomRenderTextureVertexShader(first).texcoord + InitCustomRenderTextureVertexShader(first).direction,
           float3(0.30173, 0.59914, -0.33045));
}
ENDHLSL
    } }
}
