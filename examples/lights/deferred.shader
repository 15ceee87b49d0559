// A Deferred pass lights nothing. It describes the surface in four targets, for deferred_light.shader to read.
Shader "Examples/Lights/Deferred" {
    Properties {
        _Color ("Colour", Color) = (0.8, 0.8, 0.8, 1)
        _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "Deferred" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #pragma multi_compile _ UNITY_HDR_ON
            #include "../common.cginc"

            fixed4 _Color;
            float _Smoothness;

            struct GBuffer {
                half4 albedo : SV_Target0;    // Occlusion is in alpha.
                half4 specular : SV_Target1;  // Smoothness is in alpha.
                half4 normal : SV_Target2;
                half4 light : SV_Target3;     // The picture itself, which starts as emission and ambient.
            };

            GBuffer frag(v2f i) {
                GBuffer o;
                o.albedo = half4(_Color.rgb, 1);
                o.specular = half4(1, 1, 1, _Smoothness);
                o.normal = half4(normalize(i.normal) * 0.5 + 0.5, 1);
                o.light = half4(_Color.rgb * UNITY_LIGHTMODEL_AMBIENT.rgb, 1);
            #ifndef UNITY_HDR_ON
                o.light.rgb = exp2(-o.light.rgb);
            #endif
                return o;
            }
            ENDCG
        }
    }
}
