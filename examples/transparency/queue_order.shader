// The queue counts before distance. This is drawn after the Transparent queue, so it covers even nearer panes.
Shader "Examples/Transparency/Queue Order" {
    Properties {
        _Color ("Colour", Color) = (0.1, 0.45, 1, 0.95)
    }
    SubShader {
        Tags { "Queue" = "Transparent+1" "RenderType" = "Transparent" }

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
