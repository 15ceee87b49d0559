// Parallax: the line of sight is followed down into a height map, so near stones hide the gaps behind them.
Shader "Examples/Normals/Parallax" {
    Properties {
        _MainTex ("Colour", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        [NoScaleOffset] _HeightMap ("Height", 2D) = "white" {}
        _Depth ("Depth", Range(0, 0.2)) = 0.06
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.0
            #include "../common.cginc"

            sampler2D _MainTex, _BumpMap, _HeightMap;
            float4 _MainTex_ST;
            float _Depth;

            fixed4 frag(v2f i) : SV_Target {
                const int steps = 32;
                float3 toEye = mul(TBN(i), ToEye(i));
                float2 uv = TRANSFORM_TEX(i.uv, _MainTex), stride = -toEye.xy / toEye.z * _Depth / steps;
                // A loop has no derivatives to choose a mipmap by, so it names one.
                for (float level = 1; level > tex2Dlod(_HeightMap, float4(uv, 0, 0)).r; level -= 1.0 / steps)
                    uv += stride;

                float3 normal = mul(UnpackNormal(tex2D(_BumpMap, uv)), TBN(i));
                return fixed4(tex2D(_MainTex, uv).rgb * MatteLight(normal), 1);
            }
            ENDCG
        }
    }
}
