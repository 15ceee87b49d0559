// A colour and a texture, under whatever render state a test sets. It can cut its left half out, shadow and all.
Shader "Tests/Flat" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        [Toggle(CUT)] _Cut ("Cut", Float) = 0
        _Source ("Source", Float) = 1
        _Destination ("Destination", Float) = 0
        _Mask ("Mask", Float) = 15
        _Writes ("Writes depth", Float) = 1
        _Test ("Stencil test", Float) = 8
        _Operation ("Stencil operation", Float) = 0
    }
    SubShader {
        CGINCLUDE
        #pragma vertex vert
        #pragma fragment frag
        #pragma multi_compile_instancing
        #pragma shader_feature_local CUT
        #pragma shader_feature_local NEVER_BUILT
        #include "UnityCG.cginc"
        UNITY_INSTANCING_BUFFER_START(Props)
            UNITY_DEFINE_INSTANCED_PROP(float4, _Color)
        UNITY_INSTANCING_BUFFER_END(Props)
        sampler2D _MainTex;

        float4 vert(appdata_base v, out float2 uv : TEXCOORD0, out float4 color : COLOR) : SV_Position {
            UNITY_SETUP_INSTANCE_ID(v);
            uv = v.texcoord;
            color = UNITY_ACCESS_INSTANCED_PROP(Props, _Color);
            return UnityObjectToClipPos(v.vertex);
        }
        float4 frag(float2 uv : TEXCOORD0, float4 color : COLOR) : SV_Target {
        #ifdef CUT
            clip(uv.x - 0.5);
        #endif
            return color * tex2D(_MainTex, uv);
        }
        ENDCG
        Pass {
            Blend [_Source] [_Destination]
            ColorMask [_Mask]
            ZWrite [_Writes]
            Stencil { Ref 1 Comp [_Test] Pass [_Operation] }
            CGPROGRAM
            ENDCG
        }
        Pass {
            Tags { "LightMode" = "ShadowCaster" }
            CGPROGRAM
            ENDCG
        }
    }
}
