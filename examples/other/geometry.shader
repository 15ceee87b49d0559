// A geometry stage sees a whole triangle. This one shrinks each, and pushes it out along its own normal.
Shader "Examples/Other/Geometry" {
    Properties {
        _Push ("Push", Range(0, 0.5)) = 0.1
        _Size ("Size", Range(0, 1)) = 0.85
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }
            Cull Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma geometry geom
            #pragma target 4.0
            #include "../common.cginc"

            float _Push, _Size;

            [maxvertexcount(3)]
            void geom(triangle v2f corners[3], inout TriangleStream<v2f> stream) {
                float3 center = (corners[0].worldPos + corners[1].worldPos + corners[2].worldPos) / 3;
                float3 normal = normalize(corners[0].normal + corners[1].normal + corners[2].normal);
                for (int n = 0; n < 3; n++) {
                    v2f o = corners[n];
                    o.pos = UnityWorldToClipPos(lerp(center, o.worldPos, _Size) + normal * _Push);
                    o.normal = normal;
                    stream.Append(o);
                }
            }

            fixed4 frag(v2f i, fixed facing : VFACE) : SV_Target {
                fixed3 color = facing > 0 ? fixed3(0.2, 0.75, 0.8) : fixed3(0.5, 0.05, 0.12);
                return fixed4(color * MatteLight(i.normal * facing), 1);
            }
            ENDCG
        }
    }
}
