Shader "Sprites/Diffuse" {
    Properties {
        [PerRendererData] _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        [MaterialToggle] PixelSnap ("Snap to pixels", Float) = 0
        [HideInInspector] _RendererColor ("Renderer's tint", Color) = (1, 1, 1, 1)
        [HideInInspector] _Flip ("Mirroring", Vector) = (1, 1, 1, 1)
    }
    SubShader {
        Tags {
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "CanUseSpriteAtlas" = "True" "PreviewType" = "Plane"
        }
        Blend One OneMinusSrcAlpha
        Cull Off
        ZWrite Off
        CGPROGRAM
        #pragma surface shade Lambert vertex:mirror keepalpha noinstancing nofog nodynlightmap nolightmap
        #pragma multi_compile_local _ PIXELSNAP_ON
        #include "UnitySprites.cginc"

        struct Input {
            float2 uv_MainTex;
            half4 tint : COLOR;
        };

        void mirror(inout appdata_full corner) {
            corner.vertex = UnityFlipSprite(corner.vertex.xyz, _Flip);
        #ifdef PIXELSNAP_ON
            corner.vertex = UnityPixelSnap(corner.vertex);
        #endif
        }

        void shade(Input fragment, inout SurfaceOutput surface) {
            half4 color = SampleSpriteTexture(fragment.uv_MainTex) * fragment.tint * _Color * _RendererColor;
            surface.Alpha = color.a;
            surface.Albedo = color.a * color.rgb;
        }
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
