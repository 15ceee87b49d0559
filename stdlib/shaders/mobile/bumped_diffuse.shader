Shader "Mobile/Bumped Diffuse" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
        _BumpMap ("Normal map", 2D) = "bump" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 250
        CGPROGRAM
        #pragma surface shade Lambert noforwardadd
        #define SHADERLAB_MOBILE
        #define SHADERLAB_BUMPED
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
