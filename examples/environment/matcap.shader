// A matcap is a picture of a lit ball. The view-space normal says where on that ball each pixel would be.
Shader "Examples/Environment/Matcap" {
    Properties {
        [NoScaleOffset] _Matcap ("Matcap", 2D) = "gray" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _Matcap;

            fixed4 frag(v2f i) : SV_Target {
                float3 viewNormal = mul((float3x3)UNITY_MATRIX_V, normalize(i.normal));
                return tex2D(_Matcap, viewNormal.xy * 0.49 + 0.5);
            }
            ENDCG
        }
    }
}
