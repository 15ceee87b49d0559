// clip() drops a pixel whose argument is negative. Cull Off shows the inside through the holes.
Shader "Examples/Transparency/Clip" {
    Properties {
        _MainTex ("Colour (RGB), cut-out (A)", 2D) = "white" {}
        _Inside ("Inside colour", Color) = (0.8, 0.25, 0.2, 1)
        _Cutoff ("Threshold", Range(0, 1)) = 0.6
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

            sampler2D _MainTex;
            fixed4 _Inside;
            fixed _Cutoff;

            fixed4 frag(v2f i, fixed facing : VFACE) : SV_Target {
                fixed4 color = tex2D(_MainTex, i.uv);
                clip(color.a - _Cutoff);
                // A back face has the normal of its front, which points the wrong way.
                return fixed4((facing > 0 ? color : _Inside).rgb * MatteLight(i.normal * facing), 1);
            }
            ENDCG
        }
    }
}
