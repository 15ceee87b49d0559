// Shows the camera's depth texture on the left, and the normals of its depth-normal texture on the right.
Shader "Examples/Image Effects/Depth Normals" {
    Properties {
        _MainTex ("Picture", 2D) = "white" {}
        _Divide ("Where the two meet", Range(0, 1)) = 0.5
        _Range ("Distances of white and black", Vector) = (2.4, 5.5, 0, 0)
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

            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);
            sampler2D _CameraDepthNormalsTexture;
            float2 _Range;
            float _Divide;

            half4 frag(v2f_img i) : SV_Target {
                float eyeDepth = LinearEyeDepth(SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.uv));
                float coarseDepth;
                float3 viewNormal;
                DecodeDepthNormal(tex2D(_CameraDepthNormalsTexture, i.uv), coarseDepth, viewNormal);
                float nearness = saturate((_Range.y - eyeDepth) / (_Range.y - _Range.x));
                half3 shown = i.uv.x < _Divide ? nearness : viewNormal * 0.5 + 0.5;
                return half4(shown * shown, 1);
            }
            ENDCG
        }
    }
}
