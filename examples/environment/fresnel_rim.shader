// Surfaces reflect more at grazing angles. Exaggerated, that is a rim of light.
Shader "Examples/Environment/Fresnel Rim" {
    Properties {
        _Color ("Colour", Color) = (0.08, 0.1, 0.25, 1)
        _RimColor ("Rim colour", Color) = (0.3, 0.9, 1, 1)
        _RimPower ("Rim exponent", Range(0.5, 8)) = 2.5
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color, _RimColor;
            float _RimPower;

            fixed4 frag(v2f i) : SV_Target {
                return fixed4(_Color.rgb * MatteLight(i.normal) + 1.5 * _RimColor.rgb * pow(Grazing(i), _RimPower), 1);
            }
            ENDCG
        }
    }
}
