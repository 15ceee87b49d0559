// UNITY_LIGHTMODEL_AMBIENT is the scene's one ambient colour. It is all that the far side gets.
Shader "Examples/Ambient/Light Model" {
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 frag(v2f i) : SV_Target {
                fixed3 direct = _LightColor0.rgb * saturate(dot(normalize(i.normal), _WorldSpaceLightPos0.xyz));
                return fixed4(UNITY_LIGHTMODEL_AMBIENT.rgb + direct, 1);
            }
            ENDCG
        }
    }
}
