Shader "Legacy Shaders/Self-Illumin/Bumped Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
        _Illum ("Glow mask", 2D) = "white" {}
        _Emission ("Baked glow", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 300
        CGPROGRAM
        #pragma surface shade Lambert
        #pragma target 3.0
        #define SHADERLAB_BUMPED
        #define SHADERLAB_GLOWING
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Self-Illumin/VertexLit"
}
