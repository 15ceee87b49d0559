Shader "Mobile/Diffuse" {
    Properties {
        _MainTex ("Texture", 2D) = "white" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 150
        CGPROGRAM
        #pragma surface shade Lambert noforwardadd
        #define SHADERLAB_MOBILE
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Mobile/VertexLit"
}
