// One material for a whole character. Masks say which parts are paint, metal or lamp, and how each shines.
Shader "Examples/Character/Character" {
    Properties {
        [NoScaleOffset] _MainTex ("Colour (RGB), cut-out (A)", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        [NoScaleOffset] _Mask ("Specular (R), rim (G), tint (B), exponent (A)", 2D) = "white" {}
        [NoScaleOffset] _MetalGlow ("Metalness (R), emission (G)", 2D) = "black" {}
        [NoScaleOffset] _Cube ("Surroundings", Cube) = "" {}
        [HDR] _Emission ("Emission", Color) = (0.3, 1.2, 1.6, 1)
        _RimColor ("Rim colour", Color) = (0.6, 0.75, 1, 1)
        _Gloss ("Highest exponent", Range(1, 256)) = 90
        _Cutoff ("Cut-out threshold", Range(0, 1)) = 0.5
        [HideInInspector] _Color ("Read by the fallback's shadow", Color) = (1, 1, 1, 1)
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            sampler2D _MainTex, _BumpMap, _Mask, _MetalGlow;
            samplerCUBE _Cube;
            half4 _Emission, _RimColor;
            float _Gloss, _Cutoff;

            half4 frag(v2f i) : SV_Target {
                fixed4 color = tex2D(_MainTex, i.uv), mask = tex2D(_Mask, i.uv);
                fixed2 metalGlow = tex2D(_MetalGlow, i.uv).rg;
                float3 normal = normalize(mul(UnpackNormal(tex2D(_BumpMap, i.uv)), TBN(i))), toEye = ToEye(i);
                clip(color.a - _Cutoff);

                // Metal has little diffuse colour, and mirrors its surroundings instead.
                half3 diffuse = color.rgb * (1 - 0.7 * metalGlow.r) * MatteLight(normal);
                half3 mirrored = texCUBElod(_Cube, float4(reflect(-toEye, normal), 4 * (1 - mask.a))).rgb * metalGlow.r;
                float aligned = saturate(dot(normal, normalize(_WorldSpaceLightPos0.xyz + toEye)));
                half3 highlight = _LightColor0.rgb * pow(aligned, lerp(1, _Gloss, mask.a));
                half3 specular = (highlight + mirrored) * mask.r * lerp(1, color.rgb, mask.b);
                half3 rim = _RimColor.rgb * mask.g * pow(Grazing(i), 4);
                return half4(diffuse + specular + rim + _Emission.rgb * metalGlow.g, 1);
            }
            ENDCG
        }
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}
