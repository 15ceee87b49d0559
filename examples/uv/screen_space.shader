// Screen-space UVs fix a texture to the screen, so the object becomes a window on it.
Shader "Examples/UV/Screen Space" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST;

            float4 vert(float4 vertex : POSITION, out float4 screenPos : TEXCOORD0) : SV_POSITION {
                float4 pos = UnityObjectToClipPos(vertex);
                screenPos = ComputeScreenPos(pos);
                return pos;
            }

            fixed4 frag(float4 screenPos : TEXCOORD0) : SV_Target {
                // The division must follow the interpolation.
                float2 uv = screenPos.xy / screenPos.w;
                uv.x *= _ScreenParams.x / _ScreenParams.y;
                return tex2D(_MainTex, TRANSFORM_TEX(uv, _MainTex));
            }
            ENDCG
        }
    }
}
