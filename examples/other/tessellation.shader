// The hull stage says how finely to cut each triangle. The domain stage places each new vertex, here by a height map.
Shader "Examples/Other/Tessellation" {
    Properties {
        [NoScaleOffset] _MainTex ("Colour", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        [NoScaleOffset] _HeightMap ("Height", 2D) = "black" {}
        _Height ("Height", Range(0, 0.3)) = 0.09
        _Cuts ("Cuts along an edge", Range(1, 64)) = 64
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex keep
            #pragma hull hull
            #pragma domain domain
            #pragma target 4.6
            #include "../common.cginc"

            sampler2D _MainTex, _BumpMap, _HeightMap;
            float _Height, _Cuts;

            struct Corner {
                float4 vertex : INTERNALTESSPOS;
                float3 normal : NORMAL;
                float4 tangent : TANGENT;
                float2 uv : TEXCOORD0;
            };

            struct Factors {
                float edges[3] : SV_TessFactor;
                float inside : SV_InsideTessFactor;
            };

            Corner keep(appdata_tan v) {
                Corner o = { v.vertex, v.normal, v.tangent, v.texcoord.xy };
                return o;
            }

            Factors factors() {
                Factors o = { _Cuts, _Cuts, _Cuts, _Cuts };
                return o;
            }

            [domain("tri")] [partitioning("integer")] [outputtopology("triangle_cw")]
            [outputcontrolpoints(3)] [patchconstantfunc("factors")]
            Corner hull(InputPatch<Corner, 3> patch, uint id : SV_OutputControlPointID) { return patch[id]; }

            [domain("tri")]
            v2f domain(Factors unused, OutputPatch<Corner, 3> patch, float3 weights : SV_DomainLocation) {
                #define MIX(part) (patch[0].part * weights.x + patch[1].part * weights.y + patch[2].part * weights.z)
                appdata_full v = (appdata_full)0;
                v.vertex = MIX(vertex);
                v.normal = MIX(normal);
                v.tangent = MIX(tangent);
                v.texcoord.xy = MIX(uv);
                v.vertex.xyz += v.normal * _Height * tex2Dlod(_HeightMap, v.texcoord).r;
                return vert(v);
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = mul(UnpackNormal(tex2D(_BumpMap, i.uv)), TBN(i));
                return fixed4(tex2D(_MainTex, i.uv).rgb * MatteLight(normal), 1);
            }
            ENDCG
        }
    }
}
