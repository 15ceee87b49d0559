// This Fallback's ShadowCaster pass clips by _MainTex, _Color and _Cutoff, so the properties must have those names.
Shader "Examples/Shadows/Cutout" {
    Properties {
        _MainTex ("Colour (RGB), cut-out (A)", 2D) = "white" {}
        _Color ("Tint", Color) = (1, 1, 1, 1)
        _Cutoff ("Threshold", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;
            fixed4 _Color;
            fixed _Cutoff;

            fixed4 frag(v2f i) : SV_Target {
                fixed4 color = tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex)) * _Color;
                clip(color.a - _Cutoff);
                return fixed4(color.rgb * MatteLight(i.normal) * 1.4, 1);
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}
