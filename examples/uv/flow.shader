// Adding time to the UVs makes a texture flow. Two layers at different speeds hide the repetition.
Shader "Examples/UV/Flow" {
    Properties {
        _Noise ("Noise", 2D) = "gray" {}
        _Speed ("Speed of each layer", Vector) = (0, 0.1, 0.04, 0.05)
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "../common.cginc"

            sampler2D _Noise;
            float4 _Noise_ST, _Speed;

            half4 frag(v2f i) : SV_Target {
                float2 uv = TRANSFORM_TEX(i.uv, _Noise);
                // frac() keeps the offset small, and so precise, however long the game runs.
                float heat = tex2D(_Noise, uv + frac(_Speed.xy * _Time.y)).r +
                    tex2D(_Noise, 2 * uv + frac(_Speed.zw * _Time.y)).g;
                return half4(pow(saturate(heat * 0.72), float3(3, 9, 24)) * float3(1.6, 1, 0.4), 1);
            }
            ENDCG
        }
    }
}
