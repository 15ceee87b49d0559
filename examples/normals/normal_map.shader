// A normal map holds directions in tangent space. The TBN matrix takes them to world space.
Shader "Examples/Normals/Normal Map" {
    Properties {
        _MainTex ("Colour", 2D) = "white" {}
        [NoScaleOffset] [Normal] _BumpMap ("Normal map", 2D) = "bump" {}
        [Toggle(GREEN_DOWN)] _GreenDown ("Green points down, as for DirectX", Float) = 0
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature GREEN_DOWN
            #include "../common.cginc"

            sampler2D _MainTex, _BumpMap;
            float4 _MainTex_ST;

            fixed4 frag(v2f i) : SV_Target {
                float2 uv = TRANSFORM_TEX(i.uv, _MainTex);
                float3 bump = UnpackNormal(tex2D(_BumpMap, uv));
            #ifdef GREEN_DOWN
                bump.y = -bump.y;
            #endif
                return fixed4(tex2D(_MainTex, uv).rgb * MatteLight(mul(bump, TBN(i))), 1);
            }
            ENDCG
        }
    }
}
