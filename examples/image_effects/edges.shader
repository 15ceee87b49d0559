// Sobel's operator measures how fast brightness changes round each pixel. Where that is fast, there is an edge.
Shader "Examples/Image Effects/Edges" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        _Strength ("Strength", Range(0, 8)) = 5
        _Wash ("Fade the picture to white", Range(0, 1)) = 0.15
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize;
            float _Strength, _Wash;

            fixed4 frag(v2f_img i) : SV_Target {
                float2 slope = 0;
                for (int y = -1; y <= 1; y++) {
                    for (int x = -1; x <= 1; x++) {
                        float2 uv = i.uv + float2(x, y) * _MainTex_TexelSize.xy;
                        float brightness = sqrt(Luminance(tex2D(_MainTex, uv).rgb));
                        slope += brightness * float2(x * (2 - abs(y)), y * (2 - abs(x)));
                    }
                }
                fixed3 washed = lerp(tex2D(_MainTex, i.uv).rgb, 1, _Wash);
                return fixed4(washed * saturate(1.3 - length(slope) * _Strength), 1);
            }
            ENDCG
        }
    }
}
