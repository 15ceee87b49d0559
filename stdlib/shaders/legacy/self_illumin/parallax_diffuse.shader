Shader "Legacy Shaders/Self-Illumin/Parallax Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
        _ParallaxMap ("Height map", 2D) = "black" {}
        _Parallax ("Depth", Range(0.005, 0.08)) = 0.02
        _Illum ("Glow mask", 2D) = "white" {}
        _Emission ("Baked glow", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 500
        CGPROGRAM
        #pragma surface shade Lambert
        #pragma target 3.0
        #define SHADERLAB_BUMPED
        #define SHADERLAB_PARALLAX
        #define SHADERLAB_GLOWING
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Self-Illumin/VertexLit"
}
