// GrabPass copies what has been drawn so far. Reading it a little aside makes a lens.
Shader "Examples/UV/Grab" {
    Properties {
        _Color ("Tint", Color) = (0.85, 0.95, 1, 1)
        _Strength ("Distortion", Range(0, 0.4)) = 0.2
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        GrabPass { "_Behind" }

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _Behind;
            fixed4 _Color;
            float _Strength;

            struct v2f {
                float4 pos : SV_POSITION;
                float4 grabPos : TEXCOORD0;
                float3 viewNormal : TEXCOORD1;
            };

            v2f vert(appdata_base v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.grabPos = ComputeGrabScreenPos(o.pos);
                o.viewNormal = COMPUTE_VIEW_NORMAL;
                return o;
            }

            fixed4 frag(v2f i) : SV_Target {
                float3 normal = normalize(i.viewNormal);
                float2 uv = i.grabPos.xy / i.grabPos.w - normal.xy * normal.z * _Strength;
                return tex2D(_Behind, uv) * _Color + 0.6 * pow(1 - saturate(normal.z), 3);
            }
            ENDCG
        }
    }
}
