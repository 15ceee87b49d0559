// A second, finely tiled normal map adds detail that the first has no room for.
Shader "Examples/Normals/Detail" {
    Properties {
        _Color ("Colour", Color) = (0.75, 0.36, 0.22, 1)
        [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        [Normal] _DetailMap ("Detail normal map", 2D) = "bump" {}
        _DetailScale ("Detail strength", Range(0, 2)) = 0.45
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Color;
            sampler2D _BumpMap, _DetailMap;
            float4 _BumpMap_ST, _DetailMap_ST;
            float _DetailScale;

            fixed4 frag(v2f i) : SV_Target {
                float3 broad = UnpackNormal(tex2D(_BumpMap, TRANSFORM_TEX(i.uv, _BumpMap)));
                float3 fine = UnpackNormal(tex2D(_DetailMap, TRANSFORM_TEX(i.uv, _DetailMap)));
                // Slopes add; averaging the normals would flatten both.
                float3 normal = normalize(mul(float3(broad.xy + fine.xy * _DetailScale, broad.z * fine.z), TBN(i)));
                float shine = pow(saturate(dot(normal, normalize(_WorldSpaceLightPos0.xyz + ToEye(i)))), 30);
                return fixed4(_Color.rgb * MatteLight(normal) + 0.3 * shine, 1);
            }
            ENDCG
        }
    }
}
