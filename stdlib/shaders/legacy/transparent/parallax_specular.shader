Shader "Legacy Shaders/Transparent/Parallax Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (0.5, 0.5, 0.5, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
        _BumpMap ("Normal map", 2D) = "bump" {}
        _ParallaxMap ("Height map", 2D) = "black" {}
        _Parallax ("Depth", Range(0.005, 0.08)) = 0.02
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        LOD 600
        CGPROGRAM
        #pragma surface shade BlinnPhong alpha:fade
        #pragma target 3.0
        #define SHADERLAB_BUMPED
        #define SHADERLAB_PARALLAX
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
