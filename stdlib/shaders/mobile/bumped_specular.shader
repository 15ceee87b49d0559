Shader "Mobile/Bumped Specular" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 250
        CGPROGRAM
        #pragma surface shade MobileBlinnPhong halfasview interpolateview noforwardadd nolightmap
        #define SHADERLAB_MOBILE
        #define SHADERLAB_BUMPED
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
