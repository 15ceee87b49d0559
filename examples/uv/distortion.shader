// Moving noise pushes the UVs about, as water does to what lies under it.
Shader "Examples/UV/Distortion" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        [NoScaleOffset] _Noise ("Noise", 2D) = "gray" {}
        _Strength ("Strength", Range(0, 0.3)) = 0.09
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _MainTex, _Noise;
            float4 _MainTex_ST;
            float _Strength;

            fixed4 frag(v2f i) : SV_Target {
                float2 push = tex2D(_Noise, i.uv * 0.6 + frac(_Time.x)).rg - 0.5;
                return tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex) + push * _Strength);
            }
            ENDCG
        }
    }
}
