// Bends what is behind it, whichever renderer drew that.
Shader "Clients/Lens" {
    SubShader {
        Tags { "Queue" = "Transparent" }
        GrabPass {}
        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            sampler2D _GrabTexture;

            float4 vert(appdata_base v, out float4 grab : TEXCOORD0, out float3 normal : TEXCOORD1) : SV_Position {
                float4 position = UnityObjectToClipPos(v.vertex);
                normal = COMPUTE_VIEW_NORMAL;
                grab = ComputeGrabScreenPos(position);
                return position;
            }

            float4 frag(float4 grab : TEXCOORD0, float3 normal : TEXCOORD1) : SV_Target {
                normal = normalize(normal);
                float3 behind = tex2D(_GrabTexture, grab.xy / grab.w - 0.06 * normal.xy).rgb;
                return float4(behind * float3(0.85, 1, 0.95) + 0.4 * pow(1 - saturate(normal.z), 4), 1);
            }
            ENDCG
        }
    }
}
