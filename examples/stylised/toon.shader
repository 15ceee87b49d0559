// Toon shading: light falls into a few flat bands, inside an inverted-hull outline.
Shader "Examples/Stylised/Toon" {
    Properties {
        _Color ("Lit colour", Color) = (1, 0.66, 0.25, 1)
        _ShadeColor ("Shade colour", Color) = (0.55, 0.17, 0.27, 1)
        [NoScaleOffset] _Ramp ("Ramp, which tints each band", 2D) = "white" {}
        [IntRange] _Bands ("Bands", Range(2, 8)) = 4
        _OutlineColor ("Outline colour", Color) = (0.05, 0.03, 0.07, 1)
        _OutlineWidth ("Outline width", Range(0, 0.05)) = 0.018
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        // Only the back of a swollen copy is drawn, so the object hides all but its edge.
        Pass {
            Name "Outline"
            Cull Front

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            fixed4 _OutlineColor;
            float _OutlineWidth;

            float4 vert(appdata_base v) : SV_POSITION {
                return UnityObjectToClipPos(v.vertex.xyz + v.normal * _OutlineWidth);
            }

            fixed4 frag() : SV_Target { return _OutlineColor; }
            ENDCG
        }

        Pass {
            Name "Bands"
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase
            #include "UnityCG.cginc"
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            fixed4 _Color, _ShadeColor;
            sampler2D _Ramp;
            float _Bands;

            struct v2f {
                float4 pos : SV_POSITION;
                float3 normal : TEXCOORD0;
                float3 toEye : TEXCOORD1;
                SHADOW_COORDS(2)
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.normal = UnityObjectToWorldNormal(v.normal);
                o.toEye = WorldSpaceViewDir(v.vertex);
                TRANSFER_SHADOW(o)
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.normal), toEye = normalize(i.toEye), toLight = _WorldSpaceLightPos0.xyz;
                float facing = dot(normal, toLight);
                float light = saturate(facing * 0.9 + 0.1) * step(0.5, SHADOW_ATTENUATION(i));
                float band = min(floor(light * _Bands), _Bands - 1);
                fixed3 color = lerp(_ShadeColor, _Color, band / (_Bands - 1)).rgb;
                color *= tex2Dlod(_Ramp, float4((band + 0.5) / _Bands, 0.5, 0, 0)).rgb;

                // The highlight and the rim are cut off as sharply as the bands.
                float highlight = step(0.988, dot(normal, normalize(toLight + toEye))) * step(0.1, light);
                float rim = step(0.74, 1 - dot(normal, toEye)) * step(0.25, light);
                return fixed4(lerp(color, 1, max(highlight * 0.85, rim * 0.45)) * _LightColor0.rgb, 1);
            }
            ENDCG
        }
    }
    Fallback "Diffuse"
}
