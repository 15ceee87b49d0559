Shader "Hidden/InternalErrorShader" {
    SubShader {
        Pass {
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            float4 place(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }
            half4 shade() : SV_Target { return half4(1, 0, 1, 1); }
            ENDCG
        }
    }
}
