// Magenta. Every shader that Unity generates from a graph names it as its Fallback.
Shader "Hidden/Shader Graph/FallbackError" {
    SubShader {
        Tags { "RenderType" = "Opaque" }

        Pass {
            CGPROGRAM
            #pragma fragment paint
            #pragma vertex place
            float4 place(float4 corner : POSITION) : SV_POSITION { return UnityObjectToClipPos(corner); }
            half4 paint() : SV_Target { return half4(1, 0, 1, 1); }
            ENDCG
        }
    }
}
