// A light map holds light that was worked out beforehand. The second set of UVs says where each surface is in it.
Shader "Examples/Lights/Lightmap" {
    Properties {
        _MainTex ("Colour", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ LIGHTMAP_ON
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;

            float4 vert(appdata_full v, out float4 uv : TEXCOORD0) : SV_POSITION {
                uv.xy = TRANSFORM_TEX(v.texcoord, _MainTex);
                uv.zw = v.texcoord1.xy * unity_LightmapST.xy + unity_LightmapST.zw;
                return UnityObjectToClipPos(v.vertex);
            }

            fixed4 frag(float4 uv : TEXCOORD0) : SV_Target {
                fixed4 color = tex2D(_MainTex, uv.xy);
            #ifdef LIGHTMAP_ON
                color.rgb *= DecodeLightmap(UNITY_SAMPLE_TEX2D(unity_Lightmap, uv.zw));
            #endif
                return color;
            }
            ENDCG
        }
    }
}
