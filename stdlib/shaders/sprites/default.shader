Shader "Sprites/Default" {
    Properties {
        [PerRendererData] _MainTex ("Texture", 2D) = "white" {}
        _Color ("Colour", Color) = (1, 1, 1, 1)
        [MaterialToggle] PixelSnap ("Snap to pixels", Float) = 0
        [HideInInspector] _RendererColor ("Renderer's tint", Color) = (1, 1, 1, 1)
        [HideInInspector] _Flip ("Mirroring", Vector) = (1, 1, 1, 1)
        [PerRendererData] _AlphaTex ("Separate alpha", 2D) = "white" {}
        [PerRendererData] _EnableExternalAlpha ("Use separate alpha", Float) = 0
    }
    SubShader {
        Tags {
            "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True"
            "CanUseSpriteAtlas" = "True" "PreviewType" = "Plane"
        }
        Pass {
            Blend One OneMinusSrcAlpha
            Cull Off
            ZWrite Off
            CGPROGRAM
            #pragma fragment SpriteFrag
            #pragma vertex SpriteVert
            #pragma multi_compile_local _ PIXELSNAP_ON
            #pragma multi_compile_instancing
            #pragma multi_compile _ ETC1_EXTERNAL_ALPHA
            #include "UnitySprites.cginc"
            ENDCG
        }
    }
}
