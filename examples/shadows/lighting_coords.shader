// The older set of three macros. LIGHT_ATTENUATION gives the shadow and the light's falloff in one number.
Shader "Examples/Shadows/Lighting Coords" {
    Properties {
        _Color ("Colour", Color) = (0.55, 0.8, 0.75, 1)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase nolightmap nodirlightmap nodynlightmap noshadowmask
            #include "UnityCG.cginc"
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            fixed4 _Color;

            // The macros expect the names `pos` and `v.vertex`.
            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                LIGHTING_COORDS(1, 2)
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                TRANSFER_VERTEX_TO_FRAGMENT(o)
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float light = saturate(dot(normalize(i.normal), _WorldSpaceLightPos0.xyz)) * LIGHT_ATTENUATION(i);
                return fixed4(_Color.rgb * (_LightColor0.rgb * light + UNITY_LIGHTMODEL_AMBIENT.rgb), 1);
            }
            ENDCG
        }
    }
    Fallback "Diffuse"  // It lends the ShadowCaster pass.
}
