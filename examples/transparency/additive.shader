// Additive blending can only brighten, and gives the same picture in any order.
Shader "Examples/Transparency/Additive" {
    Properties {
        _Color ("Colour", Color) = (1, 0.5, 0.1, 1)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target { return _Color * smoothstep(0.5, 0.36, distance(i.uv, 0.5)); }
            ENDCG
        }
    }
}
