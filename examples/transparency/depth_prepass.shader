// A first pass writes only depth. The second then blends just the nearest surface, and not those behind it.
Shader "Examples/Transparency/Depth Prepass" {
    Properties {
        _Color ("Colour", Color) = (0.4, 1, 0.75, 0.5)
        [ToggleUI] _Prepass ("Write depth first", Float) = 1
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            ZWrite [_Prepass]
            ColorMask 0
        }
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target { return fixed4(_Color.rgb * MatteLight(i.normal), _Color.a); }
            ENDCG
        }
    }
}
