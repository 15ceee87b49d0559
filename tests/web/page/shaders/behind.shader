// Red is the distance to what is behind it, in tens. Green is the blue of that. A second pass adds a quarter of blue.
Shader "Tests/Behind" {
    SubShader {
        Tags { "Queue" = "Transparent" }
        ZWrite Off
        CGINCLUDE
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        sampler2D _GrabTexture, _CameraDepthTexture;
        float4 vert(float4 corner : POSITION, out float4 screen : TEXCOORD0) : SV_Position {
            screen = ComputeScreenPos(UnityObjectToClipPos(corner));
            return UnityObjectToClipPos(corner);
        }
        ENDCG
        GrabPass {}
        Pass {
            CGPROGRAM
            float4 frag(float4 screen : TEXCOORD0) : SV_Target {
                return float4(LinearEyeDepth(tex2Dproj(_CameraDepthTexture, screen).r) / 10, tex2Dproj(_GrabTexture, screen).b, 0, 1);
            }
            ENDCG
        }
        Pass {
            Blend One One
            CGPROGRAM
            float4 frag() : SV_Target { return float4(0, 0, 0.25, 0); }
            ENDCG
        }
    }
}
