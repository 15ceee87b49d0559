// The first SubShader that the target supports, and whose LOD is within the limit, is the one that is drawn.
Shader "Examples/Structure/SubShaders" {
    // Green: for another render pipeline, and so passed over.
    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" }
        LOD 100

        Pass { Color (0, 1, 0, 1) }
    }
    // Red, in facets: needs a geometry stage, which Metal lacks.
    SubShader {
        LOD 300

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma geometry geom
            #pragma target 4.0
            #include "../common.cginc"

            [maxvertexcount(3)]
            void geom(triangle v2f corners[3], inout TriangleStream<v2f> stream) {
                float3 normal = corners[0].normal + corners[1].normal + corners[2].normal;
                for (int n = 0; n < 3; n++) {
                    corners[n].normal = normal;
                    stream.Append(corners[n]);
                }
            }

            fixed4 frag(v2f i) : SV_Target { return fixed4(fixed3(0.9, 0.1, 0.15) * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
    // Blue: for anything.
    SubShader {
        LOD 100

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            fixed4 frag(v2f i) : SV_Target { return fixed4(fixed3(0.1, 0.3, 0.9) * MatteLight(i.normal), 1); }
            ENDCG
        }
    }
}
