Shader "Legacy Shaders/Transparent/Cutout/Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (0.5, 0.5, 0.5, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
        _Cutoff ("Least alpha", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 300
        CGPROGRAM
        #pragma surface shade BlinnPhong alphatest:_Cutoff
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}
