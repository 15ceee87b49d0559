Shader "Legacy Shaders/Decal" {
    Properties {
        _Color ("Colour", Color) = (1, 1, 1, 1)
        _MainTex ("Texture", 2D) = "white" {}
        _DecalTex ("Decal", 2D) = "black" {}
    }
    SubShader {
        Tags { "RenderType" = "Opaque" }
        LOD 250
        CGPROGRAM
        #pragma surface shade Lambert
        #define SHADERLAB_DECAL
        #include "shaderlab/builtin/legacy.cginc"
        ENDCG
    }
    Fallback "Legacy Shaders/VertexLit"
}
