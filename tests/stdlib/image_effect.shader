Shader "Stdlib/image_effect" {
    SubShader { Pass {
HLSLPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "expect.cginc"
#include "UnityCG.cginc"

void checkAll(float4 pixel) {
    SET_POSE
    appdata_img corner = {P, 1, T.xy};
    EXPECT(vert_img(corner).pos, float4(10.973, 7.796, 0.0305, 4.695));
    EXPECT(vert_img(corner).uv, float2(0.8, 0.35));
}
ENDHLSL
    } }
}
