Shader "Legacy Shaders/Transparent/Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (0.5, 0.5, 0.5, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
    }
    SubShader {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        LOD 300
        CGPROGRAM
        #pragma surface shade BlinnPhong alpha:fade
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/VertexLit"
}
