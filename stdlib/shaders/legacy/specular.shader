Shader "Legacy Shaders/Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (0.5, 0.5, 0.5, 1)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 300
        CGPROGRAM
        #pragma surface shade BlinnPhong
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
