// Lights the G-buffer of deferred.shader. The pass runs once for each light, and adds to the picture.
Shader "Examples/Lights/Deferred Light" {
    SubShader {
        Pass {
            Blend One One
            ZWrite Off
            ZTest Always

            CGPROGRAM
            #pragma fragment frag
            #pragma vertex vert_deferred
            #pragma target 3.0
            #pragma multi_compile_lightpass nolightmap noshadowmask
            #include "UnityCG.cginc"
            #include "UnityDeferredLibrary.cginc"

            sampler2D _CameraGBufferTexture0, _CameraGBufferTexture1, _CameraGBufferTexture2;

            half4 frag(unity_v2f_deferred i) : SV_Target {
                float3 worldPos, toLight;
                float2 uv;
                float attenuation, fadeDistance;
                UnityDeferredCalculateLightParams(i, worldPos, uv, toLight, attenuation, fadeDistance);

                half3 albedo = tex2D(_CameraGBufferTexture0, uv).rgb;
                half4 specular = tex2D(_CameraGBufferTexture1, uv);
                float3 normal = normalize(tex2D(_CameraGBufferTexture2, uv).xyz * 2 - 1);
                float3 halfway = normalize(toLight + normalize(_WorldSpaceCameraPos - worldPos));
                half3 reflected = albedo + specular.rgb * pow(saturate(dot(normal, halfway)), 1 + specular.a * 127);
                return half4(reflected * _LightColor.rgb * attenuation * saturate(dot(normal, toLight)), 0);
            }
            ENDCG
        }
    }
}
