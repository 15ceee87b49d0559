Shader "Legacy Shaders/Self-Illumin/Diffuse" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _Illum ("Glow mask", 2D) = "white" {}
        _Emission ("Baked glow", Float) = 1
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 200
        CGPROGRAM
        #pragma surface shade Lambert
        #define SHADERLAB_GLOWING
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Self-Illumin/VertexLit"
}
