// The set of three macros that gives the shadow alone, which leaves a shader free to colour it.
Shader "Examples/Shadows/Shadow Coords" {
    Properties {
        _Color ("Colour", Color) = (0.95, 0.88, 0.75, 1)
        _ShadowColor ("Shadow colour", Color) = (0.35, 0.35, 0.65, 1)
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
            #include "AutoLight.cginc"

            fixed4 _Color, _ShadowColor;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                SHADOW_COORDS(1)
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                TRANSFER_SHADOW(o)
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float light = saturate(dot(normalize(i.normal), _WorldSpaceLightPos0.xyz)) * SHADOW_ATTENUATION(i);
                return _Color * lerp(_ShadowColor, 1, light);
            }
            ENDCG
        }
    }
    Fallback "Diffuse"
}
