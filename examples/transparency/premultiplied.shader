// Premultiplied alpha: the shader multiplies by alpha itself, so it can leave a highlight at full strength.
Shader "Examples/Transparency/Premultiplied" {
    Properties {
        _Color ("Colour", Color) = (0.3, 0.7, 1, 0.25)
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }
            Blend One OneMinusSrcAlpha
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target {
                float alpha = lerp(_Color.a, 1, pow(Grazing(i), 3));
                float3 halfway = normalize(_WorldSpaceLightPos0.xyz + ToEye(i));
                float highlight = pow(saturate(dot(normalize(i.normal), halfway)), 120);
                return fixed4(_Color.rgb * alpha + highlight, alpha);
            }
            ENDCG
        }
    }
}
