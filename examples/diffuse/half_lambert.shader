// Half-Lambert moves the cosine into 0..1, so the side away from the light keeps its shape.
Shader "Examples/Diffuse/Half Lambert" {
    Properties {
        _Color ("Colour", Color) = (1, 0.62, 0.4, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target {
                float wrapped = dot(normalize(i.normal), _WorldSpaceLightPos0.xyz) * 0.5 + 0.5;
                return fixed4(_Color.rgb * _LightColor0.rgb * wrapped * wrapped, 1);
            }
            ENDCG
        }
    }
}
