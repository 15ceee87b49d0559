// ForceNoShadowCasting keeps an object out of shadow maps, even though its Fallback lends it a ShadowCaster pass.
Shader "Examples/Shadows/No Casting" {
    Properties {
        _Color ("Colour", Color) = (0.5, 0.75, 1, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" "ForceNoShadowCasting" = "True" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;

            fixed4 frag(v2f i) : SV_Target { return fixed4(_Color.rgb * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
    Fallback "Diffuse"
}
