Shader "Legacy Shaders/Transparent/Cutout/Bumped Specular" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _SpecColor ("Highlight colour", Color) = (0.5, 0.5, 0.5, 0)
        _Shininess ("Highlight sharpness", Range(0.01, 1)) = 0.078125
        _BumpMap ("Normal map", 2D) = "bump" {}
        _Cutoff ("Least alpha", Range(0, 1)) = 0.5
    }
    SubShader {
        Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" "IgnoreProjector" = "True" }
        LOD 400
        CGPROGRAM
        #pragma surface shade BlinnPhong alphatest:_Cutoff
        #pragma target 3.0
        #define SHADERLAB_BUMPED
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/Transparent/Cutout/VertexLit"
}
