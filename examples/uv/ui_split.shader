// A UI image whose red and blue slide apart. The stencil properties are those that a Mask sets, and _ClipRect is
// what a RectMask2D sets.
Shader "Examples/UV/UI Split" {
    Properties {
        [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
        _Split ("Split", Range(0, 0.1)) = 0.025
        _Stencil ("Stencil reference", Float) = 0
        _StencilComp ("Stencil comparison", Float) = 8
        _StencilOp ("Stencil operation", Float) = 0
        _StencilReadMask ("Stencil read mask", Float) = 255
        _StencilWriteMask ("Stencil write mask", Float) = 255
        _ColorMask ("Colour mask", Float) = 15
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
        Stencil {
            Ref [_Stencil]
            Comp [_StencilComp]
            Pass [_StencilOp]
            ReadMask [_StencilReadMask]
            WriteMask [_StencilWriteMask]
        }
        Pass {
            Blend One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            ZTest [unity_GUIZTestMode]
            ColorMask [_ColorMask]

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #include "UnityCG.cginc"
            #include "UnityUI.cginc"

            sampler2D _MainTex;
            float4 _ClipRect;
            float _Split;

            struct v2f {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float2 canvasPos : TEXCOORD1;
                fixed4 color : COLOR;
            };

            v2f vert(appdata_full v) {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = v.texcoord.xy;
                o.canvasPos = v.vertex.xy;
                o.color = v.color;
                return o;
            }

            fixed4 Premultiplied(v2f i, float shift) {
                fixed4 color = tex2D(_MainTex, i.uv + float2(shift, 0)) * i.color;
                return fixed4(color.rgb * color.a, color.a);
            }

            fixed4 frag(v2f i) : SV_Target {
                fixed4 red = Premultiplied(i, _Split), green = Premultiplied(i, 0), blue = Premultiplied(i, -_Split);
                fixed4 color = fixed4(red.r, green.g, blue.b, max(green.a, max(red.a, blue.a)));
            #ifdef UNITY_UI_CLIP_RECT
                color *= UnityGet2DClipping(i.canvasPos, _ClipRect);
            #endif
                return color;
            }
            ENDCG
        }
    }
}
