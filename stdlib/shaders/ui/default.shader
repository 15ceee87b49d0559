Shader "UI/Default" {
    Properties {
        [PerRendererData] _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _Stencil ("Stencil reference", Float) = 0
        _StencilComp ("Stencil test", Float) = 8
        _StencilOp ("Stencil update", Float) = 0
        _StencilReadMask ("Stencil bits read", Float) = 255
        _StencilWriteMask ("Stencil bits written", Float) = 255
        _ColorMask ("Channels written", Float) = 15
        [Toggle(UNITY_UI_ALPHACLIP)] _UseUIAlphaClip ("Discard clear pixels", Float) = 0
    }
    SubShader {
        Tags {
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "CanUseSpriteAtlas" = "True" "PreviewType" = "Plane"
        }
        Pass {
            Name "Default"
            Blend One OneMinusSrcAlpha
            ColorMask [_ColorMask]
            Cull Off
            ZWrite Off
            ZTest [unity_GUIZTestMode]
            Stencil {
                Ref [_Stencil] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask]
                Comp [_StencilComp] Pass [_StencilOp]
            }
            CGPROGRAM
            #pragma vertex place
            #pragma fragment shade
            #pragma multi_compile_local _ UNITY_UI_ALPHACLIP
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_ST, _Color, _TextureSampleAdd, _ClipRect;
            float _UIMaskSoftnessX, _UIMaskSoftnessY;

            struct Fragment {
                float4 position : SV_POSITION;
                half4 tint : COLOR;
                float2 uv : TEXCOORD0;
                float4 canvas : TEXCOORD1;  // The place on the canvas, and the width of the mask's soft edge.
            };

            Fragment place(appdata_full corner) {
                UNITY_SETUP_INSTANCE_ID(corner);
                float4 position = UnityObjectToClipPos(corner.vertex);
                float2 halfPixel = abs(position.w / mul((float2x2)UNITY_MATRIX_P, _ScreenParams.xy));
                float2 softness = 2 * halfPixel + 0.5 * float2(_UIMaskSoftnessX, _UIMaskSoftnessY);
                Fragment result = {position, _Color * corner.color, TRANSFORM_TEX(corner.texcoord, _MainTex),
                                   corner.vertex.xy, softness};
                return result;
            }

            half4 shade(Fragment fragment) : SV_Target {
                half4 color = _TextureSampleAdd + tex2D(_MainTex, fragment.uv);
                color *= half4(fragment.tint.rgb, round(fragment.tint.a * 255) / 255);
            #ifdef UNITY_UI_CLIP_RECT
                float2 inside = min(fragment.canvas.xy - _ClipRect.xy, _ClipRect.zw - fragment.canvas.xy);
                inside = saturate(inside / fragment.canvas.zw);
                color.a *= inside.x * inside.y;
            #endif
            #ifdef UNITY_UI_ALPHACLIP
                if (color.a < 0.001) discard;
            #endif
                return half4(color.rgb * color.a, color.a);
            }
            ENDCG
        }
    }
}
