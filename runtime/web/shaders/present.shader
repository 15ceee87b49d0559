// Brings a finished picture to a canvas.
Shader "Web/Present" {
    Properties {
        _MainTex ("Picture", 2D) = "black" {}
        _FlipsRows ("Row 0 of the canvas is its top", Float) = 0
        _Encodes ("Encode as sRGB", Float) = 0
    }
    SubShader {
        Pass {
            ZTest Always ZWrite Off Cull Off
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"
            sampler2D _MainTex;
            float _FlipsRows, _Encodes;

            float4 frag(v2f_img at) : SV_Target {
                float4 color = saturate(tex2D(_MainTex, float2(at.uv.x, _FlipsRows ? 1 - at.uv.y : at.uv.y)));
                float3 encoded = color.rgb <= 0.0031308 ? color.rgb * 12.92 : 1.055 * pow(color.rgb, 1 / 2.4) - 0.055;
                return float4(_Encodes ? encoded : color.rgb, color.a);
            }
            ENDCG
        }
    }
}
