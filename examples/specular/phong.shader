// Phong compares the reflected light with the eye. Blinn-Phong compares the normal with the direction halfway
// between the light and the eye, which gives a wider highlight for the same exponent.
Shader "Examples/Specular/Phong" {
    Properties {
        _Color ("Colour", Color) = (0.15, 0.35, 0.8, 1)
        [PowerSlider(3)] _Gloss ("Exponent", Range(1, 256)) = 24
        [KeywordEnum(Phong, Blinn)] _Model ("Model", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature _MODEL_PHONG _MODEL_BLINN
            #include "../common.cginc"

            fixed4 _Color;
            float _Gloss;

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.normal), toLight = _WorldSpaceLightPos0.xyz;
            #ifdef _MODEL_BLINN
                float aligned = dot(normal, normalize(toLight + ToEye(i)));
            #else
                float aligned = dot(reflect(-toLight, normal), ToEye(i));
            #endif
                return fixed4(_Color.rgb * MatteLight(normal) + _LightColor0.rgb * pow(saturate(aligned), _Gloss), 1);
            }
            ENDCG
        }
    }
}
