// Stands for one of three.js's own materials in Unity's shadow maps and depth textures. The camera draws none of it.
Shader "Web/StandIn" {
    Properties {
        _MainTex ("Alpha", 2D) = "white" {}
        _Cutoff ("Least alpha", Float) = 0
        _Cull ("Cull", Float) = 2
    }
    SubShader {
        Tags { "RenderPipeline" = "UniversalPipeline" }
        Cull [_Cull]
        HLSLINCLUDE
        #pragma vertex vert
        #pragma fragment frag
        #pragma multi_compile_instancing
        #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
        sampler2D _MainTex;
        float _Cutoff;
        float3 _LightDirection, _LightPosition;

        struct Corner {
            float3 position : POSITION;
            float3 normal : NORMAL;
            float2 uv : TEXCOORD0;
            UNITY_VERTEX_INPUT_INSTANCE_ID
        };

        float4 vert(Corner corner, out float2 uv : TEXCOORD0, out float3 normal : TEXCOORD1) : SV_Position {
            UNITY_SETUP_INSTANCE_ID(corner);
            uv = corner.uv;
            normal = TransformObjectToWorldNormal(corner.normal);
            float3 world = TransformObjectToWorld(corner.position);
        #ifdef _CASTING_PUNCTUAL_LIGHT_SHADOW
            _LightDirection = normalize(_LightPosition - world);
        #endif
        #ifdef UNITY_PASS_SHADOWCASTER
            return ApplyShadowClamping(TransformWorldToHClip(ApplyShadowBias(world, normal, _LightDirection)));
        #else
            return TransformWorldToHClip(world);
        #endif
        }

        float4 frag(float2 uv : TEXCOORD0, float3 normal : TEXCOORD1) : SV_Target {
            clip(tex2D(_MainTex, uv).a - _Cutoff);
            return float4(normalize(normal), 0);
        }
        ENDHLSL

        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            HLSLPROGRAM
            #pragma multi_compile _ _CASTING_PUNCTUAL_LIGHT_SHADOW
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthOnly" }
            HLSLPROGRAM
            ENDHLSL
        }
        Pass {
            Tags { "LightMode" = "DepthNormals" }
            HLSLPROGRAM
            ENDHLSL
        }
    }
    SubShader {
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            Cull [_Cull]
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_shadowcaster
            #pragma multi_compile_instancing
            #include "UnityCG.cginc"
            sampler2D _MainTex;
            float _Cutoff;

            struct Point {
                V2F_SHADOW_CASTER;
                float2 uv : TEXCOORD1;
            };

            Point vert(appdata_base v) {
                UNITY_SETUP_INSTANCE_ID(v);
                Point at;
                TRANSFER_SHADOW_CASTER_NORMALOFFSET(at)
                at.uv = v.texcoord;
                return at;
            }

            float4 frag(Point at) : SV_Target {
                clip(tex2D(_MainTex, at.uv).a - _Cutoff);
                SHADOW_CASTER_FRAGMENT(at)
            }
            ENDCG
        }
    }
}
