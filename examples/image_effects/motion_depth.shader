// Motion blur from depth: find each pixel's place in the world, ask where the last frame's camera saw it, and blur
// along the difference. In Unity a script sets _PreviousVP.
Shader "Examples/Image Effects/Motion Depth" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        _Shutter ("Share of the frame that is exposed", Range(0, 1)) = 1
    }
    SubShader {
        Cull Off
        ZWrite Off
        ZTest Always

        Pass {
            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_img
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);
            float4x4 _PreviousVP;
            float _Shutter;

            half4 frag(v2f_img i) : SV_Target {
                float depth = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.uv));
                float2 ray = (i.uv * 2 - 1) / unity_CameraProjection._11_22;
                float4 before = mul(_PreviousVP, mul(unity_CameraToWorld, float4(ray * depth, depth, 1)));
                float2 uvBefore = before.xy / before.w * 0.5 + 0.5;
            #if UNITY_UV_STARTS_AT_TOP
                uvBefore.y = 1 - uvBefore.y;  // The projection into a texture is upside down there.
            #endif

                half4 sum = 0;
                for (int n = 0; n < 16; n++) sum += tex2D(_MainTex, lerp(i.uv, uvBefore, _Shutter * (n / 15.0 - 0.5)));
                return sum / 16;
            }
            ENDCG
        }
    }
}
