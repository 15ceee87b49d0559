// A skybox is drawn round the camera, behind everything. A vertex's position is the direction of sight.
Shader "Examples/Lights/Skybox" {
    Properties {
        _Zenith ("Zenith", Color) = (0.1, 0.16, 0.45, 1)
        _Horizon ("Horizon", Color) = (1, 0.55, 0.35, 1)
        _Ground ("Ground", Color) = (0.1, 0.08, 0.16, 1)
    }
    SubShader {
        Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
        Cull Off
        ZWrite Off

        Pass {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            fixed4 _Zenith, _Horizon, _Ground;

            float4 vert(float4 vertex : POSITION, out float3 sight : TEXCOORD0) : SV_POSITION {
                sight = vertex.xyz;
                return UnityObjectToClipPos(vertex);
            }

            half4 frag(float3 sight : TEXCOORD0) : SV_Target {
                sight = normalize(sight);
                float toSun = saturate(dot(sight, _WorldSpaceLightPos0.xyz));
                half3 sky = lerp(_Horizon, _Zenith, sqrt(saturate(sight.y * 1.8))).rgb;
                sky += half3(1, 0.75, 0.4) * (smoothstep(0.9985, 0.999, toSun) + 0.4 * pow(toSun, 60));
                float hills = 0.025 * sin(sight.x * 9) + 0.012 * sin(sight.x * 23 + 1);
                return half4(lerp(_Ground.rgb, sky, smoothstep(-0.003, 0.003, sight.y - hills)), 1);
            }
            ENDCG
        }
    }
}
