// A replacement shader draws each object with the SubShader that has the object's RenderType, and skips the others.
Shader "Examples/Image Effects/Replacement" {
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 frag(v2f i) : SV_Target { return fixed4(0.02, 0.12, 0.5, 1) + pow(Grazing(i), 3) * 0.5; }
            ENDCG
        }
    }
    SubShader {
        Tags { "RenderType" = "TransparentCutout" }

        Pass {
            Cull Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            // These come from the material that is replaced.
            sampler2D _MainTex;
            fixed _Cutoff;

            fixed4 frag(v2f i) : SV_Target {
                clip(tex2D(_MainTex, i.uv).a - _Cutoff);
                return fixed4(1, 0.4, 0.02, 1);
            }
            ENDCG
        }
    }
}
