// Pixels go where noise is below a threshold, and those about to go glow.
Shader "Examples/UV/Dissolve" {
    Properties {
        _Color ("Colour", Color) = (0.5, 0.58, 0.72, 1)
        _Noise ("Noise", 2D) = "white" {}
        _Amount ("Amount", Range(0, 1)) = 0.42
        _EdgeWidth ("Edge width", Range(0.001, 0.2)) = 0.07
        [HDR] _EdgeColor ("Edge colour", Color) = (4, 0.9, 0.08, 1)
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }
            Cull Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            half4 _Color, _EdgeColor;
            sampler2D _Noise;
            float4 _Noise_ST;
            float _Amount, _EdgeWidth;

            half4 frag(v2f i, fixed facing : VFACE) : SV_Target {
                float left = tex2D(_Noise, TRANSFORM_TEX(i.uv, _Noise)).r - _Amount;
                clip(left);
                half3 lit = _Color.rgb * MatteLight(i.normal * facing) * (facing > 0 ? 1 : 0.15);
                return half4(lerp(lit, _EdgeColor.rgb, pow(saturate(1 - left / _EdgeWidth), 3)), 1);
            }
            ENDCG
        }
    }
}
