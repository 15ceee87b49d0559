// Jade: each highlight is painted where an offset normal faces the light, over a body that glows at its edge.
Shader "Examples/Specular/Jade" {
    Properties {
        _Deep ("Deep colour", Color) = (0.02, 0.25, 0.16, 1)
        _Thin ("Thin colour", Color) = (0.55, 0.92, 0.6, 1)
        _OffsetA ("First highlight's offset", Vector) = (-0.15, 0, 0.15, 0)
        _OffsetB ("Second highlight's offset", Vector) = (-0.55, 0.5, 0.4, 0)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 _Deep, _Thin;
            float3 _OffsetA, _OffsetB;

            float Highlight(float3 normal, float3 offset, float size) {
                return smoothstep(1 - size, 1 - 0.6 * size, dot(normalize(normal + offset), _WorldSpaceLightPos0.xyz));
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.normal);
                // Light that has passed through the stone leaves on the far side.
                float through = 0.5 - 0.5 * dot(normal, _WorldSpaceLightPos0.xyz);
                fixed3 body = lerp(_Deep, _Thin, saturate(through * through * 1.4 + pow(Grazing(i), 3) * 0.7)).rgb;
                float shine = max(Highlight(normal, _OffsetA, 0.02), 0.6 * Highlight(normal, _OffsetB, 0.003));
                return fixed4(lerp(body, 1, shine), 1);
            }
            ENDCG
        }
    }
}
