// Spherical harmonics hold the light from all round in nine numbers a channel. ShadeSH9 reads them for a normal.
Shader "Examples/Ambient/Harmonics" {
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 frag(v2f i) : SV_Target { return fixed4(ShadeSH9(float4(normalize(i.normal), 1)), 1); }
            ENDCG
        }
    }
}
