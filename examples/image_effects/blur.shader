// A Gaussian blur is separable: a pass across and a pass down do the work of a whole square of samples.
Shader "Examples/Image Effects/Blur" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        _Spread ("Texels between samples", Range(0, 4)) = 1
    }

    CGINCLUDE
    #include "UnityCG.cginc"

    sampler2D _MainTex;
    float4 _MainTex_TexelSize;
    float _Spread;

    half4 Blur(float2 uv, float2 direction) {
        half4 sum = 0;
        float total = 0;
        for (int n = -8; n <= 8; n++) {
            float weight = exp(-n * n / 24.0);
            sum += weight * tex2D(_MainTex, uv + direction * _MainTex_TexelSize.xy * n * _Spread);
            total += weight;
        }
        return sum / total;
    }
    ENDCG

    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            Name "Across"

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img

            half4 frag(v2f_img i) : SV_Target { return Blur(i.uv, float2(1, 0)); }
            ENDCG
        }
        Pass {
            Name "Down"

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img

            half4 frag(v2f_img i) : SV_Target { return Blur(i.uv, float2(0, 1)); }
            ENDCG
        }
    }
}
