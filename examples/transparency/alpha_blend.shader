// Straight alpha: the blender multiplies the colour by alpha. Nothing is written to depth, and the Transparent
// queue is drawn from back to front, after all that is opaque.
Shader "Examples/Transparency/Alpha Blend" {
    Properties {
        _Color ("Colour", Color) = (1, 0.2, 0.2, 0.5)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target { return _Color; }
            ENDCG
        }
    }
}
